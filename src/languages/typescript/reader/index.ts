import type { LoadDependency } from "../../../content/language.ts";
import { flag, withoutUndefined } from "../../../model/facts.ts";
import { parentPath } from "../../../model/id.ts";
import { withinLimits } from "../../../model/limits.ts";
import { memoized, once } from "../../../model/memoized.ts";
import { distinct, sortedByKey } from "../../../model/order.ts";
import type { Files, Reading } from "../../../model/release.ts";
import type { Gap, Namespace } from "../../../model/snapshot.ts";
import { stabilityOfPath } from "../../../model/stability.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";
import { skimText } from "../../../system/text.ts";
import { KNOWN_PACKAGES, TYPESCRIPT_DIALECTS } from "../dialects/index.ts";
import type { TypeScriptSymbol } from "../model.ts";
import { isJavaScript, moduleId, STAR } from "../semantics/module-path.ts";
import type { Ask } from "./checker.ts";
import { parseComment } from "./comments.ts";
import { Installation, packageOf, typesPackageOf } from "./dependencies.ts";
import { type EntryPoint, readEntryPoints, readPackageFields } from "./manifest.ts";
import { buildProgram, type Program } from "./names/program.ts";
import { buildSurface, type Surface } from "./names/surface.ts";
import { describeEntryPoints, listUnshipped } from "./project/entry-points.ts";
import { readNpmProject } from "./project.ts";
import { collectSymbols } from "./symbols/all.ts";
import { assignDirections } from "./symbols/directions.ts";
import { requireEntryPoints, requireVariants, shareDirections } from "./symbols/required.ts";
import { isDeclarationFile, loadParser, unreadSource } from "./syntax.ts";

interface Options {
  /** Without it, other packages are not read. */
  loadDependency?: LoadDependency;
  /** Without it, computed types stay as they are written. */
  loadChecker?(): Promise<(program: Program) => Ask>;
}

interface Pass {
  program: Program;
  surface: Surface;
  symbols: Map<string, ApiSymbol>;
}

/** Reads a release's public API without running any of it. `origin` is how errors name the source. */
export async function readTypeScript(own: Files, origin: string, options: Options = {}): Promise<Reading> {
  const { name, version, packaging: stated, warnings } = readNpmProject(own, origin);
  const fields = readPackageFields(own);
  const imported = importName(name ?? "package");
  const root = moduleId(imported);
  const listed = readEntryPoints(own, fields);
  const isTyped = listed.some(({ file }) => file);
  const entryPoints = isTyped ? listed : listed.map((one) => ({ ...one, file: one.code }));
  const files = new Installation(own, options.loadDependency);
  const parse = await loadParser();
  const parseOnce = memoized((path) => parse(path, files.get(path) ?? new Uint8Array()));

  /** Reads again while that turns up a dependency or a question, so a package that needs neither is read once. */
  const readFrom = async (starts: EntryPoint[]): Promise<Pass> => {
    let createAsk: ((program: Program) => Ask) | undefined;
    for (;;) {
      const wanted = new Map<string, string>();
      let hasQuestions = false;
      const pass = withinLimits(origin, (leftOut): Pass => {
        const roots = starts.flatMap(({ file }) => file ?? []);
        const program = buildProgram(files, fields, roots, (path, bytes) =>
          leftOut.has(path)
            ? unreadSource(path, leftOut.get(path) ?? "")
            : files.has(path)
              ? parseOnce(path)
              : parse(path, bytes),
        );
        const surface = buildSurface(program, imported, starts);
        const checker = once(() => createAsk?.(program));
        const ask: Ask = (...question) => {
          hasQuestions = true;
          return checker()?.(...question);
        };
        const want = (specifier: string, importer: string): void => void wanted.set(specifier, importer);
        return { program, surface, symbols: collectSymbols(program, surface, root, { parse, ask, want }) };
      });
      let hasGrown = false;
      for (const [specifier, importer] of wanted) {
        if (!KNOWN_PACKAGES.includes(packageOf(specifier)) && (await files.add(specifier, importer))) hasGrown = true;
      }
      if (hasGrown) continue;
      if (!hasQuestions || createAsk || !options.loadChecker) return pass;
      createAsk = await options.loadChecker();
    }
  };
  const { program, surface, symbols } = await readFrom(entryPoints);
  const required = await readFrom(requireEntryPoints(own, entryPoints));
  const packaging = withoutUndefined({
    ...stated,
    ...describeEntryPoints(own, fields, imported, listed),
    untyped: flag(!isTyped),
    unshipped: listUnshipped(own, listed, imported, symbols),
  });
  namePrivates(symbols, own);
  for (const variant of requireVariants(symbols, required.symbols)) symbols.set(variant.id, variant);
  const namespaces = collectNamespaces(surface, symbols, root);
  for (const refine of TYPESCRIPT_DIALECTS) refine({ root, symbols, namespaces, packaging, files: own });
  for (const described of [...symbols.values(), ...namespaces.values()]) {
    const stability = stabilityOfPath(
      ("namespace" in described ? described.namespace : described.id).slice(root.length),
    );
    if (stability) described.stability ??= stability;
  }
  assignDirections(symbols);
  shareDirections(symbols);
  const gaps = [...untypedGaps(entryPoints, imported), ...unreadGaps(program, surface)];
  const typesPackage =
    isTyped || !name ? undefined : await options.loadDependency?.(typesPackageOf(name), "", { optional: true });
  if (typesPackage?.files) {
    warnings.push(
      `it has no types, so its JavaScript was read. Those in ${typesPackage.name} say more: compare that package too.`,
    );
  }
  return withoutUndefined<Reading>({
    name,
    version,
    snapshot: {
      language: "typescript",
      namespaces: sortedByKey(namespaces),
      symbols: sortedByKey(symbols),
      packaging,
      gaps: [...gaps, ...dependencyGaps(files, surface)],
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
    : "the package has no type declarations, and its code is missing";
  const paths = specifiers.map((specifier) => `${moduleId(specifier)}.*`);
  return untyped.length ? [{ file: "package.json", reason, paths }] : [];
}

/** A star import of a package that could not be had may bring any name. */
function dependencyGaps({ gaps }: Installation, { foreign }: Surface): Gap[] {
  return [...gaps].map(([name, gap]) => ({
    ...gap,
    paths: foreign.flatMap(([{ id, namespace }, target]) =>
      !target.entity && packageOf(target.from ?? "") === name && id.includes(STAR) ? `${namespace}.*` : [],
    ),
  }));
}

/** A declaration file does not name a class's `#private` members. The code beside it does. */
function namePrivates(symbols: Map<string, TypeScriptSymbol>, files: Files): void {
  const privatesIn = memoized((path) => skimText(files.get(path) ?? new Uint8Array()).match(/(?<=this\.#)[\w$]+/g));
  for (const symbol of symbols.values()) {
    const code = symbol.kind === "class" && findCodeBeside(files, symbol.file ?? "");
    const names = code && privatesIn(code);
    if (names) symbol.privates = distinct([...(symbol.privates ?? []), ...names]);
  }
}

function findCodeBeside(files: Files, declarations: string): string | undefined {
  const code = declarations.replace(/\.d\.([cm]?)ts$/, ".$1js");
  return [code, code.replace(/(^|\/)(types|typings|dts)\//, "$1")].find(
    (path) => isJavaScript(path) && files.has(path),
  );
}

function unreadGaps({ sources, missing, dynamic }: Program, { unread }: Surface): Gap[] {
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
  const open = [...dynamic].flatMap((file) =>
    unread.has(file) ? { file, reason: "it makes some of its exports at run time", paths: unread.get(file) ?? [] } : [],
  );
  return [...broken, ...absent, ...open];
}
