openapi: 3.1.0
paths:
  /carts:
    post:
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Cart" } } }
components:
  schemas:
    Cart:
      type: object
      properties:
        size: { type: integer, description: How many kinds of item fit. }
        owner:
          type: string
          description: |
            Who pays for
            the cart.
