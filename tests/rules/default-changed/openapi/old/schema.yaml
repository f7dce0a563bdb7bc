openapi: 3.1.0
paths:
  /carts:
    post:
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Cart" } } }
components:
  schemas:
    Cart:
      type: object
      properties:
        size: { type: integer, default: 10 }
        currency: { type: string }
        gift: { type: boolean, default: false }
        rate: { type: number, default: 1 }
