$schema: https://json-schema.org/draft/2020-12/schema
title: Cart
type: object
properties:
  coupon: { type: string, deprecated: true }
  owner: { type: string, deprecated: false }
