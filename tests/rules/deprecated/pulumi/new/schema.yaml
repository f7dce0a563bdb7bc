name: shop
resources:
  shop:index:Cart:
    inputProperties:
      coupon: { type: string, deprecationMessage: Use `discount`. }
      discount: { type: string, deprecationMessage: "" }
