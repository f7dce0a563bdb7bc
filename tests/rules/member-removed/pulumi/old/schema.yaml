name: shop
resources:
  shop:index:Cart:
    inputProperties:
      owner: { type: string }
      size: { type: integer }
      coupon: { type: string, description: A code that lowers the price. }
    properties:
      total: { type: integer }
      tax: { type: integer }
