name: shop
resources:
  shop:index:Cart:
    inputProperties:
      size: { type: integer, default: 10 }
      currency: { type: string }
      gift: { type: boolean, default: false }
      rate: { type: number, default: 1 }
