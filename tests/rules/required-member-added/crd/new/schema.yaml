kind: CustomResourceDefinition
spec:
  group: shop.example.com
  scope: Namespaced
  names: { kind: Cart, plural: carts }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [size, owner, currency]
              properties:
                owner: { type: string }
                size: { type: integer }
                currency: { type: string }
            status:
              type: object
              required: [total, tax]
              properties:
                total: { type: integer }
                tax: { type: integer }
