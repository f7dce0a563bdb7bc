$schema: https://json-schema.org/draft/2020-12/schema
title: Cart
type: object
properties:
  owner: { $ref: "#/$defs/Owner" }
$defs:
  Owner: { type: object, properties: { name: { type: string } } }
