# yaml-language-server: $schema=changebook.schema.json
packages:
  - source: examples/acme-parcels
  - source: examples/acme-parcels-js
  - source: examples/acme-parcels-api
    name: acme-parcels-api
  - source: examples/acme-parcels-operator
    name: acme-parcels-operator
twins:
  - [acme-parcels, "@acme/parcels"]
site:
  title: Acme Parcels
  description: An example site, built by changebook from the SDKs and schemas of a made-up shipping service.
