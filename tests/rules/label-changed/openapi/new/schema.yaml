openapi: 3.0.3
paths:
  /carts:
    post:
      operationId: createCart
      tags: [shop, carts]
