openapi: 3.1.0
paths:
  /carts:
    post:
      parameters:
        - { name: store, in: query, schema: { type: string } }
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
      properties:
        size: { type: integer }
        owner: { type: string }
        coupon: { type: string, description: A code that lowers the price. }
    Receipt:
      type: object
      properties:
        total: { type: integer }
        tax: { type: integer }
