name: shop
resources:
  shop:index:Cart:
    inputProperties:
      order: { $ref: "#/types/shop:index:Order" }
types:
  shop:index:Order:
    type: object
    required: [item, count]
    properties:
      item: { type: string }
      count: { type: integer }
