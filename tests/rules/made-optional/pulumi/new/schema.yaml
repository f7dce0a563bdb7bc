name: shop
resources:
  shop:index:Cart:
    requiredInputs: [size, owner]
    inputProperties:
      owner: { type: string }
      size: { type: integer }
      country: { type: string }
    properties:
      tax: { type: integer }
