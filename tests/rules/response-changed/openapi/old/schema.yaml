openapi: 3.0.3
paths:
  /carts:
    post:
      responses:
        "200": { description: Made. }
        "4xx": { description: Refused. }
      
