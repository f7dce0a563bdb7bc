openapi: 3.0.3
paths:
  /carts:
    post:
      security: [{ login: [carts.write, carts.read] }]
    get:
      security: [{ login: [carts.read] }]
components:
  securitySchemes:
    login: { type: oauth2 }
