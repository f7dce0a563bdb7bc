import { type Delta, gained } from "../../../compare/delta.ts";
import type { Verdict } from "../../../compare/verdict.ts";
import { say } from "../../../model/sentence.ts";
import type { SchemaSymbol } from "../model.ts";

/** Where the reader puts what a schema does not group. The schema's users have never seen these names. */
const UNNAMED = new Set(["operations", "webhooks", "schemas"]);

/** Words a new symbol in the schema's own terms. An operation often has a summary and no description. */
export function rewordAddition({ title, docs }: Verdict, delta: Delta): Partial<Verdict> | undefined {
  const symbol: SchemaSymbol | undefined = delta.facet === "symbol" ? gained(delta) : undefined;
  if (!symbol) return undefined;
  return {
    title: UNNAMED.has(symbol.namespace) ? (subject) => title({ ...subject, owners: say`The API` }) : title,
    docs: docs ?? symbol.operation?.summary,
  };
}
