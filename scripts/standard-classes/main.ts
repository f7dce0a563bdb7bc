// Writes the table of the standard library's classes. Its argument is the `stdlib` folder of typeshed.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { collectLineage } from "../../src/languages/python/reader/names/lineage.ts";
import { buildProgram } from "../../src/languages/python/reader/names/program.ts";
import { followAliases, fullName } from "../../src/languages/python/reader/names/resolve.ts";
import type { Binding, ClassDefinition } from "../../src/languages/python/reader/names/scope.ts";
import { buildSurface } from "../../src/languages/python/reader/names/surface.ts";
import { collectModules, moduleFile } from "../../src/languages/python/reader/project/modules.ts";
import { PROTOCOL } from "../../src/languages/python/reader/symbols/members.ts";
import { readOutlines, readSyntax } from "../../src/languages/python/reader/syntax/outlines.ts";
import { loadParser } from "../../src/languages/python/reader/syntax/parser.ts";
import { byText } from "../../src/model/order.ts";

const TABLE = "src/languages/python/reader/symbols/standard-classes.json";
/** Programs, and what nobody extends in a library. */
const LEFT_OUT = /^(idlelib|lib2to3|turtle|encodings|msilib|test|pyexpat|typing_extensions|_typeshed)\b/;

const [folder = "."] = process.argv.slice(2);
const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
  (path) => path.endsWith(".pyi") && !LEFT_OUT.test(path),
);
const syntax = readSyntax(await loadParser(), new Map(paths.map((path) => [path, readFileSync(join(folder, path))])));
const program = buildProgram(
  collectModules(paths.flatMap((path) => moduleFile(path, path) ?? [])),
  readOutlines(syntax, new Map()),
);
const surface = buildSurface(program);

const nameOf = (definition: ClassDefinition): string =>
  /^(typing|builtins)$/.test(definition.module.name)
    ? fullName(definition)
    : (surface.paths.get(definition)?.[0].path ?? fullName(definition));
const isAbstract = (binding: Binding | undefined): boolean =>
  binding?.kind === "function" && binding.statements.some(({ decorators }) => decorators.includes("abstractmethod"));

const rows = new Map<string, string>();
const classes = new Set([...surface.paths.keys()].filter((target) => target.kind === "class"));
for (const definition of classes) {
  const bases = collectLineage(program, definition).bases.flatMap(({ target }) => {
    if (target.kind === "class") classes.add(target);
    return target.kind === "class" ? nameOf(target) : target.kind === "external" ? target.name : [];
  });
  const members = [...definition.scope].flatMap(([name, [binding]]) =>
    (!name.startsWith("_") || PROTOCOL.test(name)) && !isAbstract(binding) ? name : [],
  );
  rows.set(
    nameOf(definition),
    `${bases.filter((base) => !/\.(Generic|Protocol|ABC|object)$|^$/.test(base)).join(" ")}:${members.join(" ")}`,
  );
  for (const { path } of surface.paths.get(definition) ?? [])
    if (path !== nameOf(definition)) rows.set(path, `=${nameOf(definition)}`);
}
for (const [target, paths] of surface.paths) {
  const { kind, name } = target.kind === "variable" ? followAliases(program, target) : target;
  if (kind === "external" && rows.has(name)) for (const { path } of paths) rows.set(path, `=${name}`);
}
writeFileSync(TABLE, `${JSON.stringify(Object.fromEntries([...rows].sort(([a], [b]) => byText(a, b))), null, 2)}\n`);
