import { distinct } from "../../../model/order.ts";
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
}

const lineages = new WeakMap<ClassDefinition, Lineage>();

export function lineageOf(program: Program, definition: ClassDefinition): Lineage {
  const known = lineages.get(definition);
  if (known) return known;
  // A class that is its own ancestor finds this, and so the search ends.
  lineages.set(definition, { bases: [], order: [definition], classes: [definition], outside: [], incomplete: true });
  const bases = definition.statement.bases
    .filter((expression) => !asKind(expression, "keyword"))
    .map((expression) => ({ expression, target: baseTarget(program, definition, expression) }));
  const chains = bases.map(({ target }) =>
    target.kind === "class" ? lineageOf(program, target).order : [fullName(target)],
  );
  const order = distinct([definition, ...merged([...chains, chains.flatMap((chain) => chain.slice(0, 1))])]);
  const lineage = {
    bases,
    order,
    classes: order.filter((entry) => typeof entry !== "string"),
    outside: order.filter((entry) => typeof entry === "string"),
    incomplete: bases.some(({ target }) =>
      target.kind === "class" ? lineageOf(program, target).incomplete : target.kind !== "external" || !target.name,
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
  const result: T[] = [];
  for (let rest = lists.filter((list) => list.length); rest.length; ) {
    const heads = rest.flatMap((list) => list.slice(0, 1));
    const next = heads.find((head) => rest.every((list) => list.indexOf(head, 1) < 0)) ?? (heads[0] as T);
    result.push(next);
    rest = rest.map((list) => list.filter((entry) => entry !== next)).filter((list) => list.length);
  }
  return result;
}

export function isEnum(program: Program, definition: ClassDefinition): boolean {
  return lineageOf(program, definition).outside.some((name) => /(^|\.)(Int|Str|Repr)?(Enum|Flag)$/.test(name));
}
