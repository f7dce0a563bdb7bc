name: shop
functions:
  shop:index:getItems:
    inputs:
      properties:
        owner: { type: string }
        text: { type: string }
