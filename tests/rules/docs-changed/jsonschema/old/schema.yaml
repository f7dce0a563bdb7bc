$schema: https://json-schema.org/draft/2020-12/schema
title: Cart
type: object
properties:
  size: { type: integer, description: How many items fit. }
  owner:
    type: string
    description: Who pays for the cart.
