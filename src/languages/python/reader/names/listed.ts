import { lastPart, parentPath } from "../../../../model/id.ts";
import { checkChain } from "../../../../model/limits.ts";
import { distinct } from "../../../../model/order.ts";
import { asKind, type Expression, itemsOf, listOperands, pairsOf, stringOf } from "../syntax/outline.ts";
import { type Program, resolve } from "./resolve.ts";
import { absoluteName, type Binding, isPrivate, type Module } from "./scope.ts";

/** Works out each module's `__all__`, then binds the names that star imports bring. */
export function bindStars(program: Program): void {
  const started = new Set<Module>();
  for (const module of program.modules.values()) readListed(program, module, started);
  const stars = [...program.modules.values()].flatMap((module) =>
    module.statements.flatMap((origin, position) => {
      const { statement } = origin;
      if (statement.kind !== "import" || statement.name !== "*") return [];
      const source = program.modules.get(absoluteName(statement.module, module));
      const deleted = module.statements
        .slice(position)
        .flatMap((later) => (later.statement.kind === "delete" ? later.statement.name : []));
      const done = new Set(deleted);
      return source && source !== module ? { module, source, statement, position, origin, done } : [];
    }),
  );
  // Star imports may loop, so names are passed on until none is new.
  for (let [isGrowing, pass] = [true, 0]; isGrowing; pass++) {
    isGrowing = false;
    for (const { module, source, statement, position, origin, done } of stars) {
      const { file, behindStub, typeOnly } = origin;
      for (const name of listStarNames(source)) {
        if (done.has(name)) continue;
        done.add(name);
        isGrowing = true;
        checkChain(pass, "star imports", file);
        const from = source.name;
        const binding: Binding = {
          kind: "import",
          module,
          name,
          file,
          position,
          behindStub,
          typeOnly,
          statement,
          from,
          imported: name,
        };
        const others = module.scope.get(name);
        module.scope.set(name, others ? [binding, ...others].sort((a, b) => b.position - a.position) : [binding]);
      }
    }
  }
}

function listStarNames({ listed, scope }: Module): string[] {
  if (listed?.complete) return [...listed.names];
  const names = [...scope].filter(([name, [binding]]) => !isPrivate(name) && !binding?.lazy).map(([name]) => name);
  return [...names, ...(listed?.names ?? [])];
}

function readListed(program: Program, module: Module, started: Set<Module>): void {
  if (started.has(module)) return;
  started.add(module);
  let names: string[] | undefined;
  let complete = true;

  function namesIn(expression: Expression | undefined, depth = 0): string[] {
    const inner = (part: Expression): string[] => namesIn(part, depth + 1);
    if (expression === "__all__") return distinct(names ?? []);
    const text = stringOf(expression);
    if (text !== undefined) return [text];
    const call = asKind(expression, "call");
    const parts =
      itemsOf(expression) ??
      listOperands(expression, "+") ??
      listOperands(expression, "|") ??
      listOperands(expression, "*") ??
      (asKind(expression, "dict") && pairsOf(expression).map(([key]) => key)) ??
      (typeof call?.of === "string" && /^(list|tuple|set|sorted)$/.test(call.of)
        ? call.items.slice(0, 1)
        : undefined) ??
      (typeof call?.of === "string" && /\.(keys|copy)$/.test(call.of) ? [parentPath(call.of)] : undefined);
    if (parts && depth < 200) return parts.flatMap(inner);
    const split = asKind(call?.of, "attribute");
    const words = split?.name === "split" && !call?.items.length ? stringOf(split.of) : undefined;
    if (words !== undefined) return words.split(/\s+/).filter(Boolean);
    if (typeof expression === "string" && depth < 200) {
      const target = resolve(program, { module }, expression);
      if (expression.endsWith(".__name__")) return [lastPart(parentPath(expression))];
      if (target.kind === "variable" && target.name === "__all__") return namesOf(target.module);
      const isSettled = target.kind === "variable" && target.module.scope.get(target.name)?.length === 1;
      if (isSettled && target.module === module) return namesIn(target.statement.value, depth + 50);
      if (isSettled && itemsOf(target.statement.value)) return namesIn(target.statement.value, depth + 50);
      const shadowed =
        expression.endsWith(".__all__") && program.modules.get(`${module.name}.${parentPath(expression)}`);
      if (shadowed) return namesOf(shadowed);
    }
    complete = false;
    return [];
  }

  function namesOf(other: Module): string[] {
    readListed(program, other, started);
    if (!other.listed?.complete) complete = false;
    return [...(other.listed?.names ?? [])];
  }

  for (const { statement, conditional } of module.statements) {
    if (statement.kind === "assign" && statement.target === "__all__" && statement.value) {
      if (!conditional && !listOperands(statement.value, "+")?.includes("__all__")) complete = true;
      names = [...(conditional ? (names ?? []) : []), ...namesIn(statement.value)];
    } else if (
      statement.kind === "import" &&
      statement.name === "__all__" &&
      (statement.as ?? "__all__") === "__all__"
    ) {
      const source = program.modules.get(absoluteName(statement.module, module));
      if (source) names = namesOf(source);
    } else if (statement.kind === "call" && names) {
      const call = asKind(statement.call, "call");
      if (call?.of === "__all__.extend" || call?.of === "__all__.append") names.push(...namesIn(call.items[0]));
      if (call?.of === "__all__.remove") names = names.filter((name) => name !== stringOf(call.items[0]));
    }
  }
  if (names) module.listed = { names: new Set(names), complete };
  // What was resolved so far did not know the names that star imports bring.
  program.targets.clear();
}
