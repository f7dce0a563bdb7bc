$schema: https://json-schema.org/draft/2020-12/schema
title: Cart
type: object
properties:
  note: { type: string, maxLength: 200 }
  size: { type: integer, minimum: 1 }
