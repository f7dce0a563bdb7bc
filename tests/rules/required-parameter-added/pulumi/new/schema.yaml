name: shop
functions:
  shop:index:getItems:
    inputs:
      required: [limit]
      properties:
        owner: { type: string }
        text: { type: string }
        limit: { type: integer, description: The most items to return. }
