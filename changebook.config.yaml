# yaml-language-server: $schema=changebook.schema.json
packages:
  - source: examples/acme-parcels
  - source: examples/acme-parcels-js
twins:
  - [acme-parcels, "@acme/parcels"]
site:
  title: Acme Parcels
  description: An example site, built by changebook from a made-up SDK.
