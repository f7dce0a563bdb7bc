openapi: 3.1.0
paths:
  /carts:
    get:
      deprecated: true
    post:
      parameters:
        - { name: coupon, in: query, schema: { type: string }, deprecated: true }
        - { name: owner, in: query, schema: { type: string }, deprecated: false }
