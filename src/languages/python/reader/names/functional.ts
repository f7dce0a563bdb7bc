import { lastPart } from "../../../../model/id.ts";
import {
  type Assignment,
  argumentOf,
  asKind,
  type ClassStatement,
  type Expression,
  itemsOf,
  pairsOf,
  stringOf,
} from "../syntax/outline.ts";

/** Stands for the annotation of a field that has none. */
export const UNTYPED = "...";

/** The class statement that means the same as `Point = namedtuple("Point", "x y")` and its kin. */
export function classMadeBy(name: string, value: Expression | undefined, docs?: string): ClassStatement | undefined {
  const call = asKind(value, "call");
  if (typeof call?.of !== "string" || stringOf(call.items[0]) === undefined) return undefined;
  const maker = lastPart(call.of);
  const entries = collectEntries(argumentOf(call, maker === "namedtuple" ? "field_names" : "names", 1));
  if (!entries) return undefined;
  let body: Assignment[];
  if (maker === "TypedDict" || maker === "NamedTuple") {
    body = entries.map(([target, annotation]) => ({ kind: "assign", target, annotation }));
  } else if (maker === "namedtuple") {
    const defaults = itemsOf(argumentOf(call, "defaults")) ?? [];
    const first = entries.length - defaults.length;
    body = entries.map(([target], at) => ({
      kind: "assign",
      target,
      annotation: UNTYPED,
      value: defaults[at - first],
    }));
  } else if (/^(Int|Str)?(Enum|Flag)$/.test(maker)) {
    const auto: Expression = { kind: "call", of: "auto", items: [] };
    body = entries.map(([target, given]) => ({ kind: "assign", target, value: given ?? auto }));
  } else return undefined;
  const keywords = call.items.filter((item) => asKind(item, "keyword"));
  return { kind: "class", name, decorators: [], bases: [call.of, ...keywords], docs, body };
}

function collectEntries(list: Expression | undefined): [string, Expression | undefined][] | undefined {
  const words = stringOf(list)?.split(/[\s,]+/);
  if (words) return words.filter(Boolean).map((word) => [word, undefined]);
  const pairs = asKind(list, "dict") ? pairsOf(list) : itemsOf(list)?.map((item) => itemsOf(item) ?? [item]);
  return pairs?.map(([key, value]) => [stringOf(key) ?? "_", value]);
}
