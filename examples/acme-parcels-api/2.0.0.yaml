openapi: 3.1.0
info:
  title: Acme Parcels API
  version: 2.0.0
  description: Quote, book and track parcels with Acme, an invented shipping service.
  license: { name: MIT }
servers:
  - url: https://api.parcels.example.com
security:
  - login: [shipments.read]
tags:
  - { name: rates, description: What a parcel would cost to send. }
  - { name: shipments, description: "Booked parcels, their labels and their progress." }
paths:
  /rates:
    post:
      operationId: getRates
      tags: [rates]
      summary: Quote a parcel
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Consignment" }
      responses:
        "200":
          description: One rate for each service that can carry it, cheapest first.
          content:
            application/json:
              schema:
                type: array
                items: { $ref: "#/components/schemas/Rate" }
              example: [{ service: economy, price: { amount: 690, currency: EUR } }]
  /shipments:
    get:
      operationId: listShipments
      tags: [shipments]
      summary: List shipments
      parameters:
        - name: limit
          in: query
          description: The most shipments on one page.
          schema: { type: integer, minimum: 1, maximum: 500, default: 20 }
        - name: after
          in: query
          description: The id of the last shipment of the page before.
          schema: { type: string }
      responses:
        "200":
          description: Shipments, newest first.
          content:
            application/json:
              schema:
                type: array
                items: { $ref: "#/components/schemas/Shipment" }
    post:
      operationId: createShipment
      tags: [shipments]
      summary: Book a shipment
      security:
        - login: [shipments.write, billing.charge]
      parameters:
        - name: Idempotency-Key
          in: header
          description: Requests with the same key book one shipment between them.
          schema: { type: string, maxLength: 64 }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Consignment"
                - properties:
                    service: { $ref: "#/components/schemas/Service" }
            example:
              sender: { name: Acme Depot, street: 1 Dock Road, city: Hull, country: GB }
              recipient: { name: Acme Shop, street: Kade 2, city: Delft, country: NL }
              parcel: { weight: 1200 }
      responses:
        "201":
          description: The shipment is booked.
          headers:
            Location: { description: The shipment's URL., schema: { type: string } }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Shipment" }
        "422": { description: No service can carry this parcel. }
  /shipments/{id}:
    parameters:
      - { name: id, in: path, required: true, schema: { type: string } }
    get:
      operationId: getShipment
      tags: [shipments]
      summary: Get a shipment
      responses:
        "200":
          description: The shipment as it stands.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Shipment" }
        "404": { description: There is no such shipment. }
    delete:
      operationId: cancelShipment
      tags: [shipments]
      summary: Cancel a shipment
      security:
        - login: [shipments.write]
      responses:
        "204": { description: It is cancelled and refunded. }
        "409": { description: The carrier already has the parcel. }
webhooks:
  shipmentMoved:
    post:
      summary: A shipment has a new status
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Shipment" }
      responses:
        "204": { description: Any other answer makes Acme try again. }
components:
  securitySchemes:
    login:
      type: oauth2
      flows:
        clientCredentials:
          tokenUrl: https://login.parcels.example.com/token
          scopes:
            shipments.read: See rates and shipments.
            shipments.write: Book and cancel shipments.
            billing.charge: Charge the account.
  schemas:
    Address:
      type: object
      required: [name, street, city, country]
      properties:
        name: { type: string, maxLength: 70 }
        street: { type: string }
        city: { type: string }
        country: { type: string, pattern: "^[A-Z]{2}$", description: A two-letter ISO 3166 code. }
    Consignment:
      type: object
      description: A parcel and where it goes.
      required: [sender, recipient, parcel]
      properties:
        sender: { $ref: "#/components/schemas/Address" }
        recipient: { $ref: "#/components/schemas/Address" }
        parcel:
          type: object
          required: [weight]
          properties:
            weight: { type: integer, minimum: 1, maximum: 30000, description: In grams. }
            fragile: { type: boolean, default: false, description: It is sorted by hand. }
    Service:
      type: string
      enum: [economy, express]
    Rate:
      type: object
      required: [service, price]
      properties:
        service: { $ref: "#/components/schemas/Service" }
        price:
          type: object
          required: [amount, currency]
          properties:
            amount: { type: integer, description: In the currency's smallest unit. }
            currency: { type: string }
    Shipment:
      type: object
      required: [id, status, recipient]
      properties:
        id: { type: string, readOnly: true }
        status:
          type: string
          enum: [created, in_transit, delivered, cancelled]
        recipient: { $ref: "#/components/schemas/Address" }
