$schema: https://json-schema.org/draft/2020-12/schema
title: Cart
type: object
properties:
  size: { type: integer, default: 10 }
  currency: { type: string }
  gift: { type: boolean, default: false }
  rate: { type: number, default: 1 }
