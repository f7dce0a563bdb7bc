name: shop
resources:
  shop:index:Cart:
    inputProperties:
      speed: { $ref: "#/types/shop:index:Speed" }
      wrap: { $ref: "#/types/shop:index:Wrap" }
types:
  shop:index:Speed:
    type: string
    enum: [{ value: slow }, { value: fast }, { value: overnight }]
  shop:index:Wrap:
    type: string
    enum: [{ value: cloth }, { value: paper }]
