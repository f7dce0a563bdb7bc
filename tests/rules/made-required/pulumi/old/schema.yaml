name: shop
resources:
  shop:index:Cart:
    requiredInputs: [owner, size]
    inputProperties:
      owner: { type: string }
      size: { type: integer }
      country: { type: string }
    properties:
      tax: { type: integer }
