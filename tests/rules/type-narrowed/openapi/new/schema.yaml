openapi: 3.1.0
paths:
  /carts:
    post:
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Cart" } } }
      responses:
        "200":
          content: { application/json: { schema: { $ref: "#/components/schemas/Receipt" } } }
components:
  schemas:
    Cart:
      type: object
      properties:
        count: { type: integer }
        speed: { type: string, enum: [slow, fast] }
        wrap: { type: string, enum: [cloth, paper] }
        note: { anyOf: [{ type: "null" }, { type: string }] }
    Receipt:
      type: object
      properties:
        total: { type: integer }
        state: { type: string, enum: [open, paid] }
