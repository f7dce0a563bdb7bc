$schema: https://json-schema.org/draft/2020-12/schema
title: Cart
type: object
properties:
  count: { type: [integer, string] }
  speed: { type: string, enum: [slow, fast, overnight] }
  wrap: { type: string, enum: [paper, cloth] }
  note: { type: [string, "null"] }
