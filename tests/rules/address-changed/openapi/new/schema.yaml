openapi: 3.0.3
paths:
  /carts:
    post:
      parameters:
        - { name: skus, in: query, schema: { type: array }, explode: false }
        - { name: page, in: query, schema: { type: integer }, explode: false }
