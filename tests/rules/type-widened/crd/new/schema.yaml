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
                count: { x-kubernetes-int-or-string: true }
                speed: { type: string, enum: [slow, fast, overnight] }
                note: { type: string, nullable: false }
            status:
              type: object
              properties:
                total: { type: number }
