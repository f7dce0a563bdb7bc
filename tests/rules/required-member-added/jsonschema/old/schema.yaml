$schema: https://json-schema.org/draft/2020-12/schema
title: Cart
type: object
required: [owner, size]
properties:
  owner: { type: string }
  size: { type: integer }
