openapi: 3.1.0
paths:
  /carts:
    get:
      deprecated: false
    post:
      parameters:
        - { name: coupon, in: query, schema: { type: string } }
        - { name: owner, in: query, schema: { type: string } }
