import type { CustomResource } from "../../../model/custom-resource.ts";
import type { Description, Traits } from "../../../site/language.ts";
import { factOf, marksIf } from "../../../site/views/parts.ts";

const FEATURES = {
  "short name": "Short names",
  category: "Categories",
  subresource: "Subresources",
  "selectable field": "Selectable fields",
};

/** `Cart/v1` is at `Cart.v1`. */
export function resourceTraits(id: string, resource: CustomResource): Traits {
  const { group, kind, version, plural, unserved, storage } = resource;
  const marks = [...marksIf(unserved, "not served", "warning"), ...marksIf(storage, "stored", "strong")];
  return {
    pageName: id.replaceAll("/", "."),
    searchNames: [kind, plural],
    marks,
    version: { of: `${group} ${kind}`, name: version, marks: [...marksIf(!unserved, "served"), ...marks] },
    manifest: `apiVersion: ${group}/${version}\nkind: ${kind}`,
  };
}

export function describeResource({ group, scope, plural, features = [] }: CustomResource): Description {
  const listFeatures = (word: string): string[] =>
    features.flatMap((feature) => (feature.startsWith(`${word} `) ? feature.slice(word.length + 1) : []));
  return {
    facts: [
      ...factOf("Group", [group]),
      ...factOf("Scope", [scope]),
      ...factOf("Plural", [plural || undefined]),
      ...Object.entries(FEATURES).flatMap(([word, label]) => factOf(label, listFeatures(word))),
    ],
    apart: { id: "status", title: "Status", intro: "Output: a controller writes it, and you read it." },
  };
}
