import { firstPart, lastPart } from "../../../../model/id.ts";
import { byText } from "../../../../model/order.ts";
import type { Value } from "../../../../model/symbol.ts";
import { sha256 } from "../../../../system/hash.ts";
import { isEnum } from "../names/lineage.ts";
import { fullName, resolve } from "../names/resolve.ts";
import type { BindingPlace, VariableDefinition } from "../names/scope.ts";
import { asKind, type Expression, pairsOf, stringOf } from "../syntax/outline.ts";
import { calculate } from "./arithmetic.ts";
import { type Context, publicIdOf } from "./context.ts";
import { expressionText } from "./expression-text.ts";

const MAX_TEXT = 240;
/** Constants that are built from each other can grow exponentially, so a value may follow only so many names. */
const MAX_LOOKUPS = 500;
const VERSION_NAME = /^_*(version|version_info|version_tuple|build|commit_id|git_revision)_*$/i;
const KEYWORDS = new Set(["None", "True", "False", "..."]);
const EMPTY: Record<string, Expression> = {
  list: { kind: "list", items: [] },
  dict: { kind: "dict", items: [] },
  tuple: { kind: "tuple", items: [] },
  str: { kind: "string", value: "" },
  int: { kind: "number", text: "0" },
};

interface Folded {
  expression: Expression;
  /** It is a literal, or names a class, a function or an enum's member. */
  known: boolean;
}

export function evaluate(context: Context, place: BindingPlace, expression: Expression): Value {
  if (expression === "None") return { text: expression };
  const folded = fold(context, place, expression, { lookups: MAX_LOOKUPS, open: [] });
  const full = expressionText(folded.expression);
  // The hash lets a change show in the part that is cut off.
  const text =
    full.length > MAX_TEXT ? `${[...full.slice(0, 200)].slice(0, 100).join("")}…  # ${sha256(full).slice(0, 8)}` : full;
  return folded.known ? { text } : { text, computed: true };
}

/** None for the package's version, which changes in every release, and for a stub's `...`. */
export function variableValue(context: Context, definition: VariableDefinition): Value | undefined {
  const { value } = definition.statement;
  if (value === undefined || value === "..." || isVersion(context, definition)) return undefined;
  const found = evaluate(context, definition, value);
  return dependsOnBranch(definition) ? { ...found, computed: true } : found;
}

function isVersion(context: Context, { name, owner, statement }: VariableDefinition): boolean {
  const text = stringOf(statement.value);
  if (text !== undefined && text === context.version && /version/i.test(name)) return true;
  return !owner && VERSION_NAME.test(name) && (name.startsWith("__") || !asKind(statement.value, "number"));
}

function dependsOnBranch({ conditional, owner, module, name }: VariableDefinition): boolean {
  return Boolean(conditional) && ((owner ?? module).scope.get(name)?.length ?? 0) > 1;
}

interface Budget {
  lookups: number;
  open: VariableDefinition[];
}

function fold(context: Context, place: BindingPlace, expression: Expression, budget: Budget): Folded {
  if (typeof expression === "string") return foldName(context, place, expression, budget);
  let known = true;
  const inner = (part: Expression): Expression => {
    const folded = fold(context, place, part, budget);
    known &&= folded.known;
    return folded.expression;
  };
  const either = (result: Expression | undefined, written: Expression): Folded =>
    known && result ? { expression: result, known } : { expression: written, known: false };
  switch (expression.kind) {
    case "string":
    case "bytes":
    case "number":
      return { expression, known };
    case "other":
      return { expression, known: false };
    case "list":
    case "tuple":
    case "set":
    case "dict":
      return { expression: ordered({ kind: expression.kind, items: expression.items.map(inner) }), known };
    case "keyword":
      return { expression: { ...expression, value: inner(expression.value) }, known };
    case "pair":
      return { expression: { kind: "pair", key: inner(expression.key), value: inner(expression.value) }, known };
    case "attribute":
      return { expression: { ...expression, of: inner(expression.of) }, known: false };
    case "template": {
      const items = expression.items.map(inner);
      const texts = items.map((item) => stringOf(item) ?? asKind(item, "number")?.text);
      return either(texts.includes(undefined) ? undefined : { kind: "string", value: texts.join("") }, {
        kind: "template",
        items,
      });
    }
    case "operator": {
      const items = expression.items.map(inner);
      return either(ordered(calculate(expression.operator, items)), { ...expression, items });
    }
    case "subscript": {
      const [of, items] = [inner(expression.of), expression.items.map(inner)];
      return either(lookUp(of, items), { kind: "subscript", of, items });
    }
    case "call": {
      const of = fold(context, place, expression.of, budget).expression;
      const items = expression.items.map(inner);
      return either(constructed(of, items), { kind: "call", of, items });
    }
  }
}

function foldName(context: Context, place: BindingPlace, name: string, budget: Budget): Folded {
  if (KEYWORDS.has(name)) return { expression: name, known: true };
  const target = resolve(context.program, place, name);
  if (target.kind === "external" || target.kind === "module") {
    // An attribute of one of the package's own objects has no outside name, and must not show its private file.
    const isOwn = target.kind === "external" && context.program.modules.has(firstPart(target.name));
    return { expression: isOwn ? name : fullName(target).replace(/^builtins\./, ""), known: false };
  }
  const short = lastPart(publicIdOf(context, target) ?? target.name);
  if (target.kind !== "variable") return { expression: short, known: target.kind !== "unknown" };
  const { owner, statement } = target;
  if (owner && owner !== place.owner && isEnum(context.program, owner)) {
    return { expression: `${lastPart(publicIdOf(context, owner) ?? owner.name)}.${target.name}`, known: true };
  }
  const isSettled = !budget.open.includes(target) && !dependsOnBranch(target) && !isVersion(context, target);
  if (statement.value && statement.value !== "..." && isSettled && budget.lookups-- > 0) {
    budget.open.push(target);
    const folded = fold(context, target, statement.value, budget);
    budget.open.pop();
    if (folded.known) return folded;
  }
  return { expression: short, known: false };
}

/** Sets and dictionaries are equal whatever their order. */
function ordered<T extends Expression | undefined>(expression: T): T | Expression {
  const unordered = asKind(expression, "set", "dict");
  if (!unordered || unordered.items.some((item) => asKind(item, "operator"))) return expression;
  const items = [...new Map(unordered.items.map((item) => [expressionText(item), item]))];
  return { kind: unordered.kind, items: items.sort(([a], [b]) => byText(a, b)).map(([, item]) => item) };
}

function lookUp(container: Expression, [key, ...more]: Expression[]): Expression | undefined {
  if (key === undefined || more.length) return undefined;
  const index = asKind(key, "number")?.text;
  const item = index === undefined ? undefined : asKind(container, "list", "tuple")?.items.at(Number(index));
  return item ?? pairsOf(container).find(([each]) => expressionText(each) === expressionText(key))?.[1];
}

/** What a built-in container's constructor gives. */
function constructed(name: Expression, items: Expression[]): Expression | undefined {
  if (typeof name !== "string") return undefined;
  const isSet = name === "set" || name === "frozenset";
  if (!items.length)
    return isSet ? { kind: "call", of: name, items } : Object.hasOwn(EMPTY, name) ? EMPTY[name] : undefined;
  const keywords = items.flatMap((item) => asKind(item, "keyword") ?? []);
  if (name === "dict" && keywords.length === items.length) {
    const pairs = keywords.map(
      (each): Expression => ({ kind: "pair", key: { kind: "string", value: each.name }, value: each.value }),
    );
    return ordered({ kind: "dict", items: pairs });
  }
  const given = asKind(items[0], "list", "tuple", "set")?.items;
  if (!given?.length) return undefined;
  if (name === "list" || name === "tuple" || name === "set") return ordered({ kind: name, items: given });
  return isSet ? { kind: "call", of: name, items: [ordered({ kind: "set", items: given })] } : undefined;
}
