name: shop
resources:
  shop:index:Cart:
    inputProperties:
      count: { oneOf: [{ type: integer }, { type: string }] }
      note: { oneOf: [{ type: string }, { type: boolean }] }
    properties:
      total: { type: number }
