openapi: 3.0.3
paths:
  /carts:
    post:
      operationId: makeCart
      tags: [carts, shop]
