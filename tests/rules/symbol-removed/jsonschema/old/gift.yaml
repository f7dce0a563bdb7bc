$schema: https://json-schema.org/draft/2020-12/schema
title: Gift
description: An item for somebody else.
type: object
properties:
  note: { type: string }
