# yaml-language-server: $schema=../../changebook.schema.json
packages:
  - source: pypi:pulumi-kubernetes@4.*
  - source: pypi:pulumi-kubernetes-coredns
  - source: npm:@pulumi/kubernetes@>=4.17.1 <=4.18.1
twins:
  - [pulumi-kubernetes, "@pulumi/kubernetes"]
content: ../../showcase/content
site:
  title: Pulumi Kubernetes SDKs
  description: Release notes and API reference, worked out by changebook from the published packages.
