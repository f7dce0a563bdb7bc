import { withoutUndefined } from "../../../model/facts.ts";
import { parentPath } from "../../../model/id.ts";
import { withinLimits } from "../../../model/limits.ts";
import { sortedByKey } from "../../../model/order.ts";
import type { Files, Reading } from "../../../model/release.ts";
import type { Gap, Namespace } from "../../../model/snapshot.ts";
import { stabilityOfPath } from "../../../model/stability.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";
import { TYPESCRIPT_DIALECTS } from "../dialects/index.ts";
import { moduleId } from "../semantics/module-path.ts";
import { parseComment } from "./comments.ts";
import { type EntryPoint, readEntryPoints, readPackageFields } from "./manifest.ts";
import { buildProgram, type Program } from "./names/program.ts";
import { buildSurface, type Surface } from "./names/surface.ts";
import { readNpmProject } from "./project.ts";
import { collectSymbols } from "./symbols/all.ts";
import { assignDirections } from "./symbols/directions.ts";
import { requireEntryPoints, requireVariants, shareDirections } from "./symbols/required.ts";
import { isDeclarationFile, loadParser, unreadSource } from "./syntax.ts";

/** Reads a release's public API without running any of it. `origin` is how errors name the source. */
export async function readTypeScript(files: Files, origin: string): Promise<Reading> {
  const { name, version, packaging, warnings } = readNpmProject(files, origin);
  const fields = readPackageFields(files);
  const imported = importName(name ?? "package");
  const root = moduleId(imported);
  const entryPoints = readEntryPoints(files, fields);
  const parse = await loadParser();
  const readFrom = (starts: EntryPoint[]): { program: Program; surface: Surface; symbols: Map<string, ApiSymbol> } =>
    withinLimits(origin, (leftOut) => {
      const roots = starts.flatMap(({ file }) => file ?? []);
      const program = buildProgram(files, fields, roots, (path, bytes) =>
        leftOut.has(path) ? unreadSource(path, leftOut.get(path) ?? "") : parse(path, bytes),
      );
      const surface = buildSurface(program, imported, starts);
      return { program, surface, symbols: collectSymbols(program, surface, root) };
    });
  const { program, surface, symbols } = readFrom(entryPoints);
  const required = readFrom(requireEntryPoints(files, entryPoints));
  for (const variant of requireVariants(symbols, required.symbols)) symbols.set(variant.id, variant);
  const namespaces = collectNamespaces(surface, symbols, root);
  for (const refine of TYPESCRIPT_DIALECTS) refine({ root, symbols, namespaces, packaging, files });
  for (const described of [...symbols.values(), ...namespaces.values()]) {
    const stability = stabilityOfPath(
      ("namespace" in described ? described.namespace : described.id).slice(root.length),
    );
    if (stability) described.stability ??= stability;
  }
  assignDirections(symbols);
  shareDirections(symbols);
  const gaps = [...untypedGaps(entryPoints, imported), ...unreadGaps(program, surface)];
  return withoutUndefined<Reading>({
    name,
    version,
    snapshot: {
      language: "typescript",
      namespaces: sortedByKey(namespaces),
      symbols: sortedByKey(symbols),
      packaging,
      gaps,
    },
    warnings: [...warnings, ...gaps.map(({ file, reason }) => `${file}: ${reason}, so what it defines is unknown.`)],
  });
}

/** `@types/scope__name` declares what users import as `@scope/name`. */
export function importName(name: string): string {
  return name.startsWith("@types/") ? name.slice("@types/".length).replace(/^(.+)__/, "@$1/") : name;
}

/** A namespace that lists nothing, as a second path to another does, is left out. */
function collectNamespaces(surface: Surface, symbols: Map<string, ApiSymbol>, root: string): Map<string, Namespace> {
  const namespaces = new Map<string, Namespace>();
  const open = (id: string): Namespace => {
    const comment = surface.namespaces.get(id)?.declarations.find((one) => one.comment)?.comment;
    const namespace = namespaces.get(id) ?? { id, ...parseComment(comment).described };
    namespaces.set(id, namespace);
    const parent = parentPath(id);
    if (surface.namespaces.has(parent)) open(parent);
    return namespace;
  };
  for (const id of new Set([root, ...[...symbols.values()].map(({ namespace }) => namespace)])) open(id);
  const noted = new Set<string>();
  for (const { id, namespace } of surface.internal) {
    const name = id.slice(namespace.length + 1);
    if (noted.has(name) && !namespaces.has(namespace)) continue;
    noted.add(name);
    const own = open(namespace);
    own.unlisted = { ...own.unlisted, [name]: "" };
  }
  return namespaces;
}

/** Beside entry points with types, one without is no part of the typed API, unless package.json promises it some. */
function untypedGaps(entryPoints: EntryPoint[], name: string): Gap[] {
  const hasTypes = entryPoints.some(({ file }) => file);
  const untyped = entryPoints.filter(({ file, target }) => !file && (!hasTypes || isDeclarationFile(target)));
  const specifiers = untyped.map(({ subpath }) => name + subpath);
  const reason = hasTypes
    ? `the type declarations of ${specifiers.join(", ")} are missing`
    : "the package has no type declarations";
  const paths = specifiers.map((specifier) => `${moduleId(specifier)}.*`);
  return untyped.length ? [{ file: "package.json", reason, paths }] : [];
}

function unreadGaps({ sources, missing }: Program, { unread }: Surface): Gap[] {
  const broken = sources.flatMap(({ path, error }) =>
    // Any file may declare globals.
    error
      ? [
          {
            file: path,
            reason: error,
            paths: [...(unread.get(path) ?? []), "globalThis.*"],
          },
        ]
      : [],
  );
  const absent = [...missing].map(([file, importer]) => ({
    file,
    reason: `${importer} imports it, but it is missing or has no types`,
    paths: unread.get(file) ?? [],
  }));
  return [...broken, ...absent];
}
