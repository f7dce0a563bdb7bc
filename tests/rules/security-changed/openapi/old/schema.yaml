openapi: 3.0.3
paths:
  /carts:
    post:
      security: [{ staff: [carts.read] }]
    get:
      security: [{ staff: [carts.read] }]
components:
  securitySchemes:
    staff: { type: oauth2 }
