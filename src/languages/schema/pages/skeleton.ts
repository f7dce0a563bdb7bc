// The least document that a CRD or a JSON Schema takes.
import { dump } from "js-yaml";
import { isMapping } from "../../../model/mapping.ts";
import { shapeOf } from "../../../model/nested.ts";
import type { Snapshot } from "../../../model/snapshot.ts";
import type { Description } from "../../../site/language.ts";
import type { SchemaSymbol } from "../model.ts";
import { sampleType } from "./sample-value.ts";

export function sampleDocument(symbol: SchemaSymbol, snapshot: Snapshot): Description["sample"] {
  const { customResource, shared } = symbol;
  const shape = shapeOf(symbol);
  if (shared || shape?.kind !== "object" || snapshot.language === "openapi") return undefined;
  const members = shape.members.map((one) =>
    customResource && one.name === "spec" ? { ...one, required: true as const } : one,
  );
  const value = sampleType({ ...shape, members }, { snapshot, direction: "input", requiredFrom: 0 });
  const head = customResource && {
    apiVersion: `${customResource.group}/${customResource.version}`,
    kind: customResource.kind,
    metadata: { name: "example" },
  };
  const document = { ...head, ...(isMapping(value) && value), ...head };
  return Object.keys(document).length > 0
    ? [
        {
          title: "Skeleton, with the required fields",
          tabs: [{ label: "YAML", grammar: "yaml", text: dump(document).trimEnd() }],
        },
      ]
    : undefined;
}
