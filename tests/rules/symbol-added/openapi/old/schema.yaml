openapi: 3.1.0
paths:
  /carts/{id}:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    get: { summary: Shows a cart. }
