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
        note: { type: string, maxLength: 200 }
        total: { type: integer, readOnly: true }
        size: { type: integer, minimum: 1 }
