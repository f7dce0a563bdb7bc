name: shop
resources:
  shop:index:Cart:
    inputProperties:
      owner: { type: string }
      tags: { type: array, items: { type: boolean } }
      note: { type: string, language: { csharp: { name: Remark } } }
    properties:
      total: { type: string }
