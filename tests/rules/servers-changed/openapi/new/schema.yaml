openapi: 3.0.3
paths:
  /carts:
    post:
      summary: Make a cart
    get:
      servers: [{ url: "https://read.example.com" }]
servers: [{ url: "https://example.com/v2" }]
