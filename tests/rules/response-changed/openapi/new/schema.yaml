openapi: 3.0.3
paths:
  /carts:
    post:
      responses:
        "201": { description: Made. }
        "4XX": { description: Refused. }
        "503": { description: Busy. }
