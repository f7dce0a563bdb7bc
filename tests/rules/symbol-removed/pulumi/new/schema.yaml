name: shop
resources:
  shop:index:Cart:
    inputProperties: { size: { type: integer }, owner: { type: string } }
functions:
  shop:index:getCart: { description: Looks a cart up. }
