openapi: 3.1.0
paths:
  /carts:
    post:
      parameters:
        - { name: X-Shop, in: header, schema: { type: string } }
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Cart" } } }
      responses:
        "200":
          content: { application/json: { schema: { $ref: "#/components/schemas/Receipt" } } }
components:
  schemas:
    Cart:
      type: object
      required: [owner, size]
      properties:
        owner: { type: string }
        size: { type: integer }
    Receipt:
      type: object
      required: [total]
      properties:
        total: { type: integer }
