import { checkChain } from "../../../../model/limits.ts";
import { distinct } from "../../../../model/order.ts";
import { asKind, type Expression, headOf } from "../syntax/outline.ts";
import { followAliases, fullName, type Program, resolve } from "./resolve.ts";
import { bindingOf, type ClassDefinition, type Target } from "./scope.ts";

export interface Base {
  expression: Expression;
  target: Target;
}

export interface Lineage {
  bases: Base[];
  /** The class and its ancestors in the order in which Python searches them; those from outside by full name. */
  order: (ClassDefinition | string)[];
  /** The package's own classes in `order`. */
  classes: ClassDefinition[];
  /** The others. */
  outside: string[];
  /** An ancestor is in the package and cannot be read, or is made by a call. */
  incomplete: boolean;
  /** The length of its longest chain of bases. */
  depth: number;
}

/** Keyed weakly, so that each goes with its release. */
const lineages = new WeakMap<ClassDefinition, Lineage>();

export function collectLineage(program: Program, definition: ClassDefinition, subclasses = 0): Lineage {
  const known = lineages.get(definition);
  if (known) return known;
  checkChain(subclasses, "base classes", definition.file);
  // A class that is its own ancestor finds this, and so the search ends.
  lineages.set(definition, {
    bases: [],
    order: [definition],
    classes: [definition],
    outside: [],
    incomplete: true,
    depth: 0,
  });
  const bases = definition.statement.bases
    .filter((expression) => !asKind(expression, "keyword"))
    .map((expression) => ({ expression, target: baseTarget(program, definition, expression) }));
  const above = bases.map(({ target }) =>
    target.kind === "class" ? collectLineage(program, target, subclasses + 1) : undefined,
  );
  const depth = above.reduce((most, base) => Math.max(most, base ? base.depth + 1 : 0), 0);
  checkChain(depth, "base classes", definition.file);
  const chains = bases.map(({ target }, index) => above[index]?.order ?? [fullName(target)]);
  const order = distinct([definition, ...merged([...chains, chains.flatMap((chain) => chain.slice(0, 1))])]);
  const lineage = {
    bases,
    depth,
    order,
    classes: order.filter((entry) => typeof entry !== "string"),
    outside: order.filter((entry) => typeof entry === "string"),
    incomplete: bases.some(({ target }) =>
      target.kind === "class" ? collectLineage(program, target).incomplete : target.kind !== "external" || !target.name,
    ),
  };
  lineages.set(definition, lineage);
  return lineage;
}

function baseTarget(program: Program, definition: ClassDefinition, expression: Expression): Target {
  const head = headOf(expression);
  if (typeof head === "string" && !asKind(expression, "call")) {
    return followAliases(program, resolve(program, definition, head));
  }
  const { module, file, position, name } = definition;
  const made = bindingOf({ kind: "assign", target: `_${name}`, value: expression }, { module, file, position });
  return made?.kind === "class" ? made : { kind: "external", name: "" };
}

/** C3 linearisation. Where the bases allow no order, the first candidate is taken. */
function merged<T>(lists: T[][]): T[] {
  const result = new Set<T>();
  const waiting = new Map<T, number>();
  const wait = (entry: T, step: number): unknown => waiting.set(entry, (waiting.get(entry) ?? 0) + step);
  for (const entry of lists.flatMap((list) => list.slice(1))) wait(entry, 1);
  // Reversed, so that a list's head is its last entry.
  for (let rest = lists.map((list) => list.toReversed()).filter((list) => list.length); rest.length; ) {
    result.add((rest.find((list) => !waiting.get(list.at(-1) as T)) ?? rest[0])?.at(-1) as T);
    rest = rest.filter((list) => {
      while (result.has(list.at(-1) as T)) {
        list.pop();
        wait(list.at(-1) as T, -1);
      }
      return list.length;
    });
  }
  return [...result];
}

export function isProtocol(program: Program, definition: ClassDefinition): boolean {
  return collectLineage(program, definition).bases.some(({ target }) => target.name === "typing.Protocol");
}

export function isEnum(program: Program, definition: ClassDefinition): boolean {
  return collectLineage(program, definition).outside.some((name) => /(^|\.)(Int|Str|Repr)?(Enum|Flag)$/.test(name));
}
