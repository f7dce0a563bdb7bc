name: shop
functions:
  shop:index:getItems:
    inputs:
      properties:
        text: { type: string }
        owner: { type: string }
