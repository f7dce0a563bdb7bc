name: shop
resources:
  shop:index:Cart:
    inputProperties: { owner: { type: string }, size: { type: integer } }
functions:
  shop:index:getCart: { description: Looks a cart up. }
