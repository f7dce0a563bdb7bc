name: shop
resources:
  shop:index:Cart:
    requiredInputs: [size, owner, country]
    inputProperties:
      owner: { type: string }
      size: { type: integer }
      country: { type: string }
    required: [tax]
    properties:
      tax: { type: integer }
