name: shop
functions:
  shop:index:getHours: { inputs: { properties: { day: { type: string } } } }
  shop:index:getStock:
    inputs: { properties: { sku: { type: string }, depot: { type: string } } }
