name: shop
resources:
  shop:index:Cart:
    inputProperties:
      size: { type: integer, default: 20 }
      currency: { type: string, default: EUR }
      gift: { type: boolean }
      rate: { type: number, default: 1.0 }
