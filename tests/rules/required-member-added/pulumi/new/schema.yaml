name: shop
resources:
  shop:index:Cart:
    inputProperties:
      order: { $ref: "#/types/shop:index:Order" }
types:
  shop:index:Order:
    type: object
    required: [count, item, currency]
    properties:
      item: { type: string }
      count: { type: integer }
      currency: { type: string }
