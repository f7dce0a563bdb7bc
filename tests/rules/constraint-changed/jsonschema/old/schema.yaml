type: object
properties:
  sku: { type: string, pattern: "^[A-Z]+$" }
  size: { not: { enum: [1, 2] } }
