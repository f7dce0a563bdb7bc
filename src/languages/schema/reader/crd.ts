import type { CustomResource } from "../../../model/custom-resource.ts";
import { byText } from "../../../model/order.ts";
import { stabilityOfPath } from "../../../model/stability.ts";
import type { Member } from "../../../model/symbol.ts";
import type { SchemaSymbol } from "../model.ts";
import type { Document } from "./documents.ts";
import { type Frontend, malformed } from "./frontend.ts";
import { compact, flag, type Json, listAt, objectAt, textAt, textsAt } from "./json.ts";
import { symbolShape, type Walker } from "./walker.ts";

/** What a version without a schema lets through. */
const ANY_OBJECT = { type: "object", "x-kubernetes-preserve-unknown-fields": true };

export function readCrds(walker: Walker): Frontend {
  const versions = walker.library.documents.flatMap((document) => readVersions(document, walker));
  const isAmbiguous = ({ id, namespace }: SchemaSymbol): boolean =>
    versions.some((other) => other.id === id && other.namespace !== namespace);
  const symbols = versions.map((symbol) => {
    const id = isAmbiguous(symbol) ? symbol.id.replace("/", `.${symbol.namespace}/`) : symbol.id;
    return { ...symbol, id, name: id };
  });
  return { symbols: [...symbols, ...walker.symbols()], packaging: {} };
}

function readVersions({ root, file }: Document, walker: Walker): SchemaSymbol[] {
  const spec = objectAt(root.spec);
  const names = objectAt(spec.names);
  const [group, kind] = [textAt(spec.group), textAt(names.kind)];
  // apiextensions.k8s.io/v1beta1 states one version, schema and set of subresources for all.
  const listed = spec.versions ? listAt(spec.versions).map(objectAt) : [{ name: spec.version, storage: true } as Json];
  if (!group || !kind || listed.length === 0 || !listed.every(({ name }) => textAt(name))) {
    const near = textAt(objectAt(root.metadata).name) ?? "CustomResourceDefinition";
    throw malformed(walker.library, file, near, "this CRD lacks spec.group, spec.names.kind or a named version");
  }
  return listed.map((one) => {
    const version = String(one.name);
    const written = objectAt(objectAt(one.schema ?? spec.validation).openAPIV3Schema ?? ANY_OBJECT);
    // In v1beta1, unknown fields are kept unless the CRD says otherwise.
    const keeps = spec.preserveUnknownFields ?? String(root.apiVersion).endsWith("v1beta1");
    const schema = keeps === true ? { ...ANY_OBJECT, ...written } : written;
    const { members, type } = symbolShape(walker.typeOf([{ node: schema, file }]));
    const features = [
      ...textsAt(names.shortNames).map((name) => `short name ${name}`),
      ...textsAt(names.categories).map((name) => `category ${name}`),
      ...Object.keys(objectAt(one.subresources ?? spec.subresources)).map((name) => `subresource ${name}`),
      ...listAt(one.selectableFields).map((field) => `selectable field ${objectAt(field).jsonPath}`),
    ];
    return compact<SchemaSymbol>({
      id: `${kind}/${version}`,
      name: `${kind}/${version}`,
      key: `${group} ${kind}/${version}`,
      namespace: group,
      kind: "resource",
      file,
      direction: "input",
      docs: textAt(schema.description),
      deprecated: one.deprecated === true ? (textAt(one.deprecationWarning) ?? "") : undefined,
      stability: stabilityOfPath(version),
      type,
      members: members?.map(
        (member): Member => (member.name === "status" ? { ...member, direction: "output" } : member),
      ),
      customResource: compact<CustomResource>({
        group,
        kind,
        version,
        plural: textAt(names.plural) ?? "",
        scope: spec.scope === "Cluster" ? "Cluster" : "Namespaced",
        unserved: flag(one.served === false),
        storage: flag(one.storage),
        features: features.sort(byText),
      }),
    });
  });
}
