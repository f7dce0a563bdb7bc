name: shop
resources:
  shop:index:Cart:
    inputProperties:
      region: { type: string, willReplaceOnChanges: true }
      owner: { type: string, willReplaceOnChanges: true }
