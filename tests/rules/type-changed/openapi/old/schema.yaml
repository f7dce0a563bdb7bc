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
        owner: { type: integer }
        tags: { type: array, items: { type: string } }
        note: { type: string }
    Receipt:
      type: object
      properties:
        total: { type: integer }
