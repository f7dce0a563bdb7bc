$schema: https://json-schema.org/draft/2020-12/schema
title: Cart
type: object
properties:
  size: { type: integer, default: 20 }
  currency: { type: string, default: EUR }
  gift: { type: boolean }
  rate: { type: number, default: 1.0 }
