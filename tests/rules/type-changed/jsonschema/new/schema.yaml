$schema: https://json-schema.org/draft/2020-12/schema
title: Cart
type: object
properties:
  owner: { type: string }
  tags: { type: array, items: { type: boolean } }
  note: { allOf: [{ type: string }] }
