name: shop
resources:
  shop:index:Cart:
    inputProperties:
      region: { type: string }
      owner: { type: string, replaceOnChanges: true }
