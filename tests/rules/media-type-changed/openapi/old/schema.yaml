openapi: 3.0.3
paths:
  /carts:
    post:
      requestBody:
        required: true
        content:
          application/json: {}
          application/xml: {}
