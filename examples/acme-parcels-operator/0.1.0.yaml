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
                  maxItems: 10
                  items:
                    type: object
                    required: [weight]
                    properties:
                      weight: { type: integer, minimum: 1, description: In grams. }
            status:
              type: object
              properties:
                phase:
                  type: string
                  enum: [Created, InTransit, Delivered]
                  maxItems: 10
