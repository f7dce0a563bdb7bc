name: shop
functions:
  shop:index:getItems:
    inputs:
      properties:
        text: { type: string }
        owner: { type: string }
        limit: { type: integer, description: The most items to return. }
