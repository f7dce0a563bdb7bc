$schema: https://json-schema.org/draft/2020-12/schema
title: Cart
type: object
properties:
  owner: { type: string }
  size: { type: integer }
  coupon: { type: string, description: A code that lowers the price. }
