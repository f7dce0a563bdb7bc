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
              properties:
                note: { type: string, maxLength: 200 }
                size: { type: integer, minimum: 1 }
            status:
              type: object
              properties:
                total: { type: integer }
