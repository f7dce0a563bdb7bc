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
        count: { type: [integer, string] }
        speed: { type: string, enum: [slow, fast, overnight] }
        wrap: { type: string, enum: [paper, cloth] }
        note: { type: [string, "null"] }
    Receipt:
      type: object
      properties:
        total: { type: [integer, "null"] }
        state: { type: string, enum: [open, paid, refunded] }
