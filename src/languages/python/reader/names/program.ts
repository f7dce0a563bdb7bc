import { parentPath } from "../../../../model/id.ts";
import { byText } from "../../../../model/order.ts";
import type { Project } from "../project/index.ts";
import type { Outline } from "../syntax/outline.ts";
import { liveStatements } from "./branches.ts";
import { bindLazyNames } from "./lazy.ts";
import { bindStars } from "./listed.ts";
import { type Program, unknownIn } from "./resolve.ts";
import { absoluteName, bindAll, type Module } from "./scope.ts";

type ModuleFiles = Project["modules"][number];

/** Binds the names of every module. */
export function buildProgram(files: ModuleFiles[], outlines: ReadonlyMap<string, Outline>): Program {
  const all = new Map(files.map((module) => [module.name, module]));
  for (const name of all.keys()) {
    const parent = parentPath(name);
    if (parent && !all.has(parent)) all.set(parent, { name: parent, isPackage: true });
  }
  const sorted = [...all.values()].sort((a, b) => byText(a.name, b.name));
  const program: Program = {
    modules: new Map(sorted.map((m) => [m.name, moduleOf(m, outlines)])),
    targets: new Map(),
    depth: 0,
  };
  bindStars(program);
  // Twice, since a lazy name may lead to a lazy name of a later module.
  for (const module of [...program.modules.values(), ...program.modules.values()]) bindLazyNames(program, module);
  program.targets.clear();
  program.meanings = new Map([...program.modules.values()].map((module) => [module, new Map()]));
  return program;
}

function moduleOf(
  { name, isPackage, source, stub, binary }: ModuleFiles,
  outlines: ReadonlyMap<string, Outline>,
): Module {
  const [code, declarations] = [source, stub].map((file) => (file ? outlines.get(file) : undefined));
  const main = declarations ?? code;
  const module: Module = {
    kind: "module",
    name,
    isPackage,
    file: stub ?? source ?? binary ?? "",
    docs: code?.docs ?? declarations?.docs,
    scope: new Map(),
    deleted: new Map(),
    statements: [],
    starSources: [],
    hasStub: Boolean(declarations),
    dynamic: Boolean(main?.dynamic),
  };
  if (main?.guessedNames) module.unreadable = main.unread ?? `it has a syntax error on line ${main.errorLine}`;
  else if (!main && binary) module.unreadable = "it is compiled and has no stub";
  module.statements = [
    ...liveStatements(code?.body ?? [], { file: source ?? "", behindStub: module.hasStub }),
    ...liveStatements(declarations?.body ?? [], { file: stub ?? "" }),
  ];
  module.starSources = module.statements.flatMap(({ statement }) =>
    statement.kind === "import" && statement.name === "*" ? absoluteName(statement.module, module) : [],
  );
  bindAll(module.scope, module.statements, { module });
  // With these, a type from a broken file keeps the id that it has in releases where the file is sound.
  for (const guess of main?.guessedNames ?? []) unknownIn(module, guess, module.unreadable ?? "");
  module.dynamic ||= module.scope.has("__getattr__");
  return module;
}
