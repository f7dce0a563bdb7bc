kind: CustomResourceDefinition
spec:
  group: shop.example.com
  scope: Namespaced
  names: { kind: Cart, plural: carts, shortNames: [ct] }
  versions:
    - { name: v1, served: true, storage: true, subresources: { status: {} } }
