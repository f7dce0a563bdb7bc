openapi: 3.1.0
paths:
  /carts:
    post:
      parameters:
        - { name: store, in: query, required: true, schema: { type: string } }
        - { name: x-shop, in: header, schema: { type: string } }
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Cart" } } }
      responses:
        "200":
          content: { application/json: { schema: { $ref: "#/components/schemas/Receipt" } } }
components:
  schemas:
    Cart:
      type: object
      required: [size, owner, currency]
      properties:
        owner: { type: string }
        size: { type: integer }
        currency: { type: string }
    Receipt:
      type: object
      required: [total, tax]
      properties:
        total: { type: integer }
        tax: { type: integer }
