kind: CustomResourceDefinition
spec:
  group: shop.example.com
  scope: Namespaced
  names: { kind: Cart, plural: carts }
  versions:
    - { name: v1beta1, served: true, deprecated: true, deprecationWarning: Use shop.example.com/v1. }
    - { name: v1, served: true, storage: true, deprecated: false }
