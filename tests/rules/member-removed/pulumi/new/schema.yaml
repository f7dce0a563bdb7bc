name: shop
resources:
  shop:index:Cart:
    inputProperties:
      size: { type: integer }
      owner: { type: string }
    properties:
      total: { type: integer }
