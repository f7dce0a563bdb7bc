# yaml-language-server: $schema=changebook.schema.json
packages:
  - source: examples/acme-parcels
    changelog: examples/acme-parcels-changelog.md
  - source: examples/acme-parcels-js
  - source: examples/acme-parcels-api
    name: acme-parcels-api
  - source: examples/acme-parcels-operator
    name: acme-parcels-operator
twins:
  - [acme-parcels, "@acme/parcels"]
check:
  accept:
    - id: ebd11ffbb91e
      package: acme-parcels
      release: 1.2.0
      reason: Some carriers give no date, and the one that 1.1 made up for them misled your customers.
site:
  title: Acme Parcels
  description: An example site, built by changebook from the SDKs and schemas of a made-up shipping service.
