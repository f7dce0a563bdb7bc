// What a schema says of a value without restricting it.
import { stringify } from "lossless-json";
import type { Example } from "../../../model/http.ts";
import type { Described, Member, Stability } from "../../../model/symbol.ts";
import { compact, type Json, jsonText, listAt, textAt } from "./json.ts";

/** Of several schemas that describe one value, the first that speaks counts. */
export function describedBy(nodes: Json[]): Described {
  const first = (key: string, other?: string): string | undefined => {
    for (const node of nodes) {
      const text = textAt(node[key]) ?? (other === undefined ? undefined : textAt(node[other]));
      if (text) return text;
    }
    return undefined;
  };
  const docs = first("description", "markdownDescription");
  const marked = nodes.some((node) => node.deprecated === true || node["x-deprecated"] === true);
  const notice = /^\W{0,40}deprecated\W{0,40}[:.]\W{0,40}?\s+([\s\S]*?)(?:\n\s*\n|$(?![\s\S]))/im.exec(docs ?? "")?.[1];
  const sunset = first("x-sunset");
  const stage = first("x-stability", "x-stability-level")?.toLowerCase();
  return compact({
    docs,
    deprecated:
      first("deprecationMessage") ?? notice ?? (marked ? (sunset ? `To be removed on ${sunset}.` : "") : undefined),
    stability: STAGES.get(stage ?? ""),
  });
}

const STAGES = new Map<string, Stability>([
  ["alpha", "alpha"],
  ["beta", "beta"],
  ["experimental", "experimental"],
  ["draft", "experimental"],
]);

export function readAnnotations(nodes: Json[]): Described & Pick<Member, "value" | "examples"> {
  const defaulted = nodes.find((node) => node.default !== undefined);
  const examples = nodes.map((node) => ("example" in node ? [node.example] : listAt(node.examples)));
  return compact({
    ...describedBy(nodes),
    value: defaulted && { text: jsonText(defaulted.default) },
    examples: examples.find((values) => values.length > 0)?.map((value) => readExample(value)),
  });
}

export function readExample(value: unknown, name?: string, summary?: string): Example {
  return compact({ name, summary, text: typeof value === "string" ? value : (stringify(value, null, 2) ?? "") });
}
