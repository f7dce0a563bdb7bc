kind: CustomResourceDefinition
spec:
  group: shop.example.com
  scope: Namespaced
  names: { kind: Cart, plural: carts }
  versions:
    - { name: v1beta1, served: true }
    - { name: v1, served: true, storage: true }
