name: shop
resources:
  shop:index:Cart:
    inputProperties:
      owner: { type: string }
      size: { type: integer }
    properties:
      total: { type: integer }
