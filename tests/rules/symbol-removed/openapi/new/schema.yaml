openapi: 3.1.0
paths:
  /carts/{cartId}:
    parameters: [{ name: cartId, in: path, required: true, schema: { type: string } }]
    get: { summary: Shows a cart. }
