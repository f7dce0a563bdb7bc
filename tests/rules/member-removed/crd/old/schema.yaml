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
                owner: { type: string }
                size: { type: integer }
                coupon: { type: string, description: A code that lowers the price. }
            status:
              type: object
              properties:
                total: { type: integer }
                tax: { type: integer }
