name: shop
resources:
  shop:index:Cart:
    inputProperties: { owner: { type: string }, size: { type: integer } }
  shop:index:Gift:
    description: An item for somebody else.
    inputProperties: { note: { type: string } }
functions:
  shop:index:getCart: { description: Looks a cart up. }
  shop:index:getGift: { description: Looks a gift up. }
