// A diff pairs lines, not definitions: one class's head may stand above lines that were another's. Then the two sides
// of a block hold different unseen stretches, and what one side seems to lack may lie in them.
import { groupBy } from "../../../model/order.ts";
import { type Block, definitionsIn, isWhole, parameterName, UNSEEN } from "./block.ts";

/** Leaves only the differences that the hunks prove. Returns the names, from the module down, whose breaks are unsure. */
export function reconcile(before: Block, after: Block, path: string[] = []): string[][] {
  const doubts: string[][] = [];
  if (!isSame(before.gaps.docs, after.gaps.docs)) before.docs = after.docs;
  if (before.topless || after.topless) {
    const known = before.topless ? after : before;
    if (before.topless !== after.topless) before.decorators = after.decorators = known.decorators;
  }
  if (before.kind === "statement") {
    if (!isWhole(before) || !isWhole(after)) before.text = after.text;
    return doubts;
  }
  if (before.kind === "def") {
    const keep = (own: Block, other: Block): string[] =>
      own.parameters.filter(
        (each) =>
          isWithin(other.gaps.head, own.gaps.head) ||
          other.parameters.some((one) => parameterName(one) === parameterName(each)),
      );
    [before.parameters, after.parameters] = [keep(before, after), keep(after, before)];
    if (before.gaps.head.length + after.gaps.head.length > 0) {
      if (before.text === "(\0):" || after.text === "(\0):") before.text = after.text = "(\0):";
      if (!isSame(before.gaps.head, after.gaps.head)) alignParameters(before, after);
      doubts.push(path);
    }
    // What a body assigns or warns of may also stand in its unseen part.
    if (
      !isSame(
        before.gaps.body.filter((gap) => gap >= 0),
        after.gaps.body.filter((gap) => gap >= 0),
      )
    )
      before.children = after.children;
    return doubts;
  }
  const [old, next] = [before, after].map((owner) =>
    groupBy(
      definitionsIn(owner).filter(({ name }) => name && name !== UNSEEN),
      keyOf,
    ),
  );
  for (const [key, olds] of old ?? []) {
    const nexts = next?.get(key);
    if (!nexts) continue;
    // Overloads pair in order only where both sides show as many.
    if (olds.length !== nexts.length && [...olds, ...nexts].some((each) => !isWhole(each)))
      doubts.push([...path, olds[0].name]);
    olds.forEach((one, index) => {
      const other = nexts[index];
      if (other?.kind === one.kind && (olds.length === nexts.length || one.kind === "class"))
        doubts.push(...reconcile(one, other, [...path, one.name]));
    });
    const isOverload = [...olds, ...nexts].some(({ decorators }) =>
      decorators.some((each) => each.endsWith("overload")),
    );
    if (isOverload && !isWhole(after)) doubts.push([...path, olds[0].name]);
  }
  if (before.kind === "class") {
    if (!isWithin(after.gaps.body, before.gaps.body)) drop(before, (each) => !next?.has(keyOf(each)));
    if (!isWithin(before.gaps.body, after.gaps.body)) drop(after, (each) => !old?.has(keyOf(each)));
    if ([before, after].some(({ text }) => text.includes(UNSEEN))) before.text = after.text;
  }
  return doubts;
}

/** With different unseen parameters, the order and the `*` of the seen ones prove nothing. */
function alignParameters(before: Block, after: Block): void {
  const order = after.parameters.map(parameterName);
  before.parameters.sort((a, b) => order.indexOf(parameterName(a)) - order.indexOf(parameterName(b)));
}

function keyOf({ name, decorators }: Block): string {
  return decorators.some((each) => /\.(setter|deleter)$/.test(each)) ? `${name} setter` : name;
}

function drop(owner: Block, isDropped: (child: Block) => boolean): void {
  owner.children = owner.children.filter((child) => child.kind === "compound" || !isDropped(child));
}

function isWithin(some: number[], all: number[]): boolean {
  return some.every((gap) => all.includes(gap));
}

function isSame(one: number[], other: number[]): boolean {
  return isWithin(one, other) && isWithin(other, one);
}

/** Drops what means nothing without the unseen lines: a lone setter, part of an `__all__`, a last `*` and a first `/`. */
export function dropIncomplete(owner: Block): void {
  const definitions = definitionsIn(owner);
  const getters = new Set(definitions.map(keyOf));
  drop(
    owner,
    (each) => (keyOf(each) !== each.name && !getters.has(each.name)) || (each.name === "__all__" && !isWhole(each)),
  );
  for (const each of definitions) {
    if (each.kind === "class") dropIncomplete(each);
    if (each.kind !== "def" || each.gaps.head.length === 0) continue;
    if (each.parameters.at(-1) === "*") each.parameters.pop();
    if (each.parameters[0] === "/") each.parameters.shift();
  }
}

/** A constructor shows itself by what it does with its parameters. */
export function nameConstructors(module: Block): void {
  for (const owner of definitionsIn(module).filter(({ kind }) => kind === "class")) {
    const hasOne = owner.children.some(({ name }) => name === "__init__");
    const found = owner.children.find(({ kind, name, parameters, seen }) => {
      const keeps = parameters
        .map(parameterName)
        .some((each) => seen.some((line) => new RegExp(`^self\\._?${each.replaceAll("*", "")}\\b[^=]*= `).test(line)));
      return kind === "def" && name === UNSEEN && (keeps || seen.some((line) => line.startsWith("super().__init__(")));
    });
    if (found && !hasOne)
      Object.assign(found, {
        name: "__init__",
        parameters: ["self", ...found.parameters.filter((each) => each !== "self")],
      });
  }
}
