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
      required: [owner, size, country]
      properties:
        owner: { type: string }
        size: { type: integer }
        country: { type: string }
    Receipt:
      type: object
      required: [tax]
      properties:
        tax: { type: integer }
