name: shop
resources:
  shop:index:Cart:
    inputProperties:
      count: { type: integer }
      note: { oneOf: [{ type: boolean }, { type: string }] }
    properties:
      total: { type: integer }
