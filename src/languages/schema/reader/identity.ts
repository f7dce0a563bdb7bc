import { distinct } from "../../../model/order.ts";
import type { Library } from "./documents.ts";
import { objectAt, textAt } from "./json.ts";

/** What the documents call themselves, where they all agree. */
export function readIdentity({ language, documents }: Library): { name?: string; version?: string } {
  const agreed = (values: unknown[]): string | undefined => {
    const texts = distinct(values.map(textAt));
    return texts.length === 1 ? texts[0] : undefined;
  };
  const roots = documents.map(({ root }) => root);
  if (language === "crd") return { name: agreed(roots.map(({ spec }) => objectAt(spec).group)) };
  const heads = language === "openapi" ? roots.map(({ info }) => objectAt(info)) : roots;
  return {
    name: agreed(heads.map((head) => (language === "pulumi" ? head.name : head.title))),
    version: agreed(heads.map((head) => head.version)),
  };
}
