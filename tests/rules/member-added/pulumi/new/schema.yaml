name: shop
resources:
  shop:index:Cart:
    inputProperties:
      size: { type: integer }
      owner: { type: string }
      coupon: { type: string, description: A code that lowers the price. }
    properties:
      total: { type: integer }
      tax: { type: integer }
