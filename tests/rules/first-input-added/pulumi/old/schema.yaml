name: shop
functions:
  shop:index:getHours: {}
  shop:index:getStock:
    inputs: { properties: { sku: { type: string } } }
