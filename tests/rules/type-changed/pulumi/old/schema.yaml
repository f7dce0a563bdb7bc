name: shop
resources:
  shop:index:Cart:
    inputProperties:
      owner: { type: integer }
      tags: { type: array, items: { type: string } }
      note: { type: string }
    properties:
      total: { type: integer }
