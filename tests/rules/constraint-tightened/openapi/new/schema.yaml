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
        total: { type: integer, readOnly: true, minimum: 0 }
        size: { type: integer, minimum: 0, exclusiveMinimum: true }
