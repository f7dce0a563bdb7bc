name: shop
resources:
  shop:index:Cart:
    inputProperties: { size: { type: integer }, owner: { type: string } }
  shop:index:Gift:
    description: An item for somebody else.
    inputProperties: { note: { type: string } }
functions:
  shop:index:getCart: { description: Looks a cart up. }
  shop:index:getGift: { description: Looks a gift up. }
