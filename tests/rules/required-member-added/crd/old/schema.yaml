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
              required: [owner, size]
              properties:
                owner: { type: string }
                size: { type: integer }
            status:
              type: object
              required: [total]
              properties:
                total: { type: integer }
