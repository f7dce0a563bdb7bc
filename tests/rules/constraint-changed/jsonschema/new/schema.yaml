type: object
properties:
  sku: { type: string, pattern: "^[A-Z0-9]{4,}$" }
  size: { not: { enum: [2, 1] } }
