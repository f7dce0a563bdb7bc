// A patch's Python files, rebuilt as small modules that parse, and read by the same reader as a whole release.

import { byText, distinct } from "../../../model/order.ts";
import { type Fragments, type Patch, type PatchSide, pathOn, SIDES } from "../../../model/patch.ts";
import { Problem } from "../../../model/problem.ts";
import { emptySnapshot, type Snapshot } from "../../../model/snapshot.ts";
import { pulumiFragments } from "../dialects/pulumi/fragments/index.ts";
import { readPython } from "../reader/index.ts";
import { type Block, isWhole, type Rebuilt, renderSource, UNSEEN } from "./block.ts";
import type { FragmentDialect, Supply } from "./dialect.ts";
import { listDoubts, settled, undirected } from "./evidence.ts";
import { likelyImports, supplyExports, supplyImported } from "./imports.ts";
import { readPackaging } from "./packaging.ts";
import { rebuild } from "./rebuild.ts";
import { dropIncomplete, nameConstructors, reconcile } from "./reconcile.ts";

const BESIDE =
  /(^|\/)(tests?|docs?|examples?|benchmarks?)\/|^scripts\/|^(setup|conftest|noxfile)\.py$|\.(dist|egg)-info\//;

const DIALECTS: FragmentDialect[] = [pulumiFragments];

export async function readPythonFragments(patch: Patch, first: boolean): Promise<Fragments> {
  const code = patch.files.filter(({ path, unseen }) => /\.pyi?$/.test(path) && !BESIDE.test(path) && !unseen);
  const dialect = DIALECTS.find((each) => each.recognises(patch.files));
  const unsure = new Map<string, string[][]>();
  const modules = code.flatMap((file): Rebuilt[] => {
    const module = { path: installed(file.path), ...rebuild(file, dialect !== undefined) };
    dialect?.name(module);
    const { before, after } = module;
    for (const side of [before, after]) if (side) nameConstructors(side);
    if (before && after) unsure.set(module.path, reconcile(before, after));
    dialect?.fill(module);
    for (const side of [before, after]) if (side) dropIncomplete(side);
    const oldPath = installed(pathOn("before", file) ?? file.path);
    return oldPath === module.path
      ? [module]
      : [
          { path: oldPath, before },
          { path: module.path, after },
        ];
  });

  const texts = { before: new Map<string, string>(), after: new Map<string, string>() };
  for (const module of modules)
    for (const side of SIDES) if (module[side]) texts[side].set(module.path, textOf(module.path, module[side]));
  const supply: Supply = (path, text, only) => {
    for (const side of only ? [only] : SIDES) texts[side].set(path, (texts[side].get(path) ?? "") + text);
  };
  dialect?.supply(modules, supply);
  supplyImported(modules, supply);
  const guessed = dialect ? new Set<string>() : supplyExports(modules, supply);

  const packaging = readPackaging(patch.files, first);
  const read = async (side: PatchSide): Promise<Snapshot> => {
    const isEmpty = side === "before" && first;
    return { ...(await buildSnapshot(isEmpty ? new Map() : texts[side])), packaging: packaging[side] };
  };
  const { before, after } = settled(await read("before"), await read("after"), first);
  if (first) {
    for (const { path } of patch.files.filter((file) => (file.unseen || file.cut) && /\.pyi?$/.test(file.path))) {
      const paths = distinct([
        installed(path).replace(/\/[^/]*$/, ""),
        installed(path).replace(/(\/__init__)?\.pyi?$/, ""),
      ]);
      after.gaps.push({
        file: path,
        reason: "the diff does not show it",
        paths: paths.map((each) => `${each.replaceAll("/", ".")}.*`),
      });
    }
  }
  const doubts = listDoubts({ before, after, patch, modules, unsure, guessed, isGenerated: dialect !== undefined });
  return { before, after, doubts: distinct([...doubts, ...undirected(after)]).sort(byText) };
}

/** A path from the folder that is on Python's search path. */
function installed(path: string): string {
  return path.replace(/^(?:.*?\/)??(?:src|python)\/(?=\w+[/.])|^lib\//, "").replace(/^(?:.*\/)?[^/]*[-.][^/]*\//, "");
}

function textOf(path: string, module: Block): string {
  const source = renderSource(module);
  if (isWhole(module)) return source;
  // An import that nothing uses counts as an export, and most uses are unseen.
  const imported = path.includes("__init__.") ? [] : (source.match(/^from \S+ import (?:\([^)]*|.*)/gm) ?? []);
  const uses = imported.flatMap((line) => line.replace(/^from \S+ import|#.*|\bas\b/g, "").match(/\w+/g) ?? []);
  const docs = module.docs === undefined ? "" : renderSource({ ...module, children: [] });
  return `${docs}${likelyImports(source)}${source.slice(docs.length)}${UNSEEN} = [${uses.join(", ")}]\n`;
}

async function buildSnapshot(texts: Map<string, string>): Promise<Snapshot> {
  const files = new Map([...texts].map(([path, text]) => [path, new TextEncoder().encode(text)]));
  files.set("unseen.dist-info/METADATA", new Uint8Array());
  try {
    return (await readPython(files, { origin: "the patch" })).snapshot;
  } catch (error) {
    // It shows no module.
    if (error instanceof Problem) return emptySnapshot("python");
    throw error;
  }
}
