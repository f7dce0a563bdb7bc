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
        size: { type: integer, default: 20 }
        currency: { type: string, default: EUR }
        gift: { type: boolean }
        rate: { type: number, default: 1.0 }
