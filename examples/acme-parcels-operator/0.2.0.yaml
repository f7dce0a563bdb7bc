apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: shipments.parcels.example.com
spec:
  group: parcels.example.com
  scope: Namespaced
  names: { kind: Shipment, plural: shipments, singular: shipment, shortNames: [ship] }
  versions:
    - name: v1alpha1
      served: true
      storage: false
      deprecated: true
      deprecationWarning: Use parcels.example.com/v1.
      subresources: { status: {} }
      schema:
        openAPIV3Schema:
          type: object
          description: A parcel that the operator books with Acme, and then tracks.
          properties:
            spec:
              type: object
              required: [recipient, parcels]
              properties:
                service:
                  type: string
                  enum: [economy, express]
                  default: economy
                recipient:
                  type: object
                  required: [name, city]
                  properties:
                    name: { type: string, maxLength: 70 }
                    city: { type: string }
                    country: { type: string, description: A two-letter ISO 3166 code. }
                parcels:
                  type: array
                  maxItems: 50
                  items:
                    type: object
                    required: [weight]
                    properties:
                      weight: { type: integer, minimum: 1, description: In grams. }
                      fragile: { type: boolean, description: It is sorted by hand. }
                pickup:
                  type: object
                  description: When a driver may collect, in hours of the local day.
                  required: [earliest, latest]
                  properties:
                    earliest: { type: integer, minimum: 0, maximum: 23 }
                    latest: { type: integer, minimum: 1, maximum: 24 }
            status:
              type: object
              properties:
                phase:
                  type: string
                  enum: [Created, InTransit, Delivered]
                trackingUrl: { type: string, description: The carrier's page for this shipment. }
    - name: v1
      served: true
      storage: true
      subresources: { status: {} }
      schema:
        openAPIV3Schema:
          type: object
          description: A parcel that the operator books with Acme, and then tracks.
          properties:
            spec:
              type: object
              required: [recipient, parcels]
              properties:
                service:
                  type: string
                  enum: [economy, express]
                  default: economy
                recipient:
                  type: object
                  required: [name, city]
                  properties:
                    name: { type: string, maxLength: 70 }
                    city: { type: string }
                    country: { type: string, description: A two-letter ISO 3166 code. }
                parcels:
                  type: array
                  maxItems: 50
                  items:
                    type: object
                    required: [weight]
                    properties:
                      weight: { type: integer, minimum: 1, description: In grams. }
                      fragile: { type: boolean, description: It is sorted by hand. }
                pickup:
                  type: object
                  description: When a driver may collect, in hours of the local day.
                  required: [earliest, latest]
                  properties:
                    earliest: { type: integer, minimum: 0, maximum: 23 }
                    latest: { type: integer, minimum: 1, maximum: 24 }
            status:
              type: object
              properties:
                phase:
                  type: string
                  enum: [Created, InTransit, Delivered]
                trackingUrl: { type: string, description: The carrier's page for this shipment. }
