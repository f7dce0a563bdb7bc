# yaml-language-server: $schema=../../changebook.schema.json
packages:
  - source: pypi:pulumi-kubernetes@4.*
  - source: pypi:pulumi-kubernetes-coredns
content: ../../showcase/content
site:
  title: Pulumi Kubernetes SDKs
  description: Release notes and API reference, worked out by changebook from the published wheels.
