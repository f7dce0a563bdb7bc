openapi: 3.0.3
paths:
  /carts:
    post:
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Cart" } } }
      responses:
        "200":
          content: { application/json: { schema: { $ref: "#/components/schemas/Cart" } } }
components:
  schemas:
    Cart:
      properties:
        note: { type: string, maxLength: 80 }
        pin: { type: string, writeOnly: true, minLength: 4 }
        tags: { type: array, minItems: 0 }
