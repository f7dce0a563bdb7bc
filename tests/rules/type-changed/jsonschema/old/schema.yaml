$schema: https://json-schema.org/draft/2020-12/schema
title: Cart
type: object
properties:
  owner: { type: integer }
  tags: { type: array, items: { type: string } }
  note: { type: string }
