name: shop
resources:
  shop:index:Cart:
    inputProperties:
      coupon: { type: string }
      discount: { type: string }
