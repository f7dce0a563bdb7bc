$schema: https://json-schema.org/draft/2020-12/schema
title: Cart
type: object
properties:
  count: { type: integer }
  speed: { type: string, enum: [slow, fast] }
  wrap: { type: string, enum: [cloth, paper] }
  note: { anyOf: [{ type: "null" }, { type: string }] }
