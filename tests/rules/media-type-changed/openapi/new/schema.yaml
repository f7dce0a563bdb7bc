openapi: 3.0.3
paths:
  /carts:
    post:
      requestBody:
        required: true
        content:
          Application/JSON; charset=utf-8: {}
          text/csv: {}
