// A patch's declaration files, rebuilt as one module that parses, and read by the same reader as a whole release.

import { withoutUndefined } from "../../../model/facts.ts";
import { byText, distinct, sortedByKey } from "../../../model/order.ts";
import { type Fragments, linesOn, type Patch, type PatchFile, type PatchSide, SIDES } from "../../../model/patch.ts";
import { emptySnapshot, type Snapshot } from "../../../model/snapshot.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";
import { pulumiNpmFragments } from "../dialects/pulumi/fragments.ts";
import { importName, readTypeScript } from "../reader/index.ts";
import { loadParser } from "../reader/syntax.ts";
import { UNREAD } from "../semantics/built-in-types.ts";
import { moduleId } from "../semantics/module-path.ts";
import type { FragmentDialect } from "./dialect.ts";
import { listDoubts } from "./doubts.ts";
import { declarationFilesIn } from "./files.ts";
import { indentOf } from "./lines.ts";
import { namesIn, renderModule, type Shown, shownIn } from "./module.ts";
import { readPackaging } from "./packaging.ts";
import { onSides, rebuild, type Sides } from "./rebuild.ts";

const DIALECTS: FragmentDialect[] = [pulumiNpmFragments];

const STAND_IN = /\$unseen(\d+)_/g;

export async function readTypeScriptFragments(patch: Patch, first: boolean, given?: string): Promise<Fragments> {
  if (first) return { before: emptySnapshot("typescript"), after: await firstRelease(patch, given), doubts: [] };
  const name = given ?? "package";
  const root = moduleId(importName(name));
  const files = declarationFilesIn(patch.files);
  const dialect = DIALECTS.find((each) => each.recognises(files));
  const labels: string[] = [];
  const nameAt = (what: string, path: string, line: number): string =>
    `$unseen${labels.push(`(${what} at ${path.replace(/\.d\.[cm]?ts$/, "").replace(/[^\w/@$-]/g, "~")}:${line})`) - 1}_`;
  const labelled = <T>(data: T): T => JSON.parse(JSON.stringify(data).replace(STAND_IN, (_, at) => labels[at] ?? ""));

  const setting = { files, dialect, step: stepOf(files), nameAt };
  const names = namesIn(
    files.map((file) => shownIn(file, rebuild(file, setting), dialect)),
    await loadParser(),
  );
  const shown = new Map([...names].map(([path, sides]) => [labelled(`${root}.${path}`), sides]));
  const packaging = readPackaging(patch.files.find(({ path }) => path === "package.json"));
  const read = async (side: PatchSide): Promise<Snapshot> => {
    const manifest = { name, dependencies: dialect && { [dialect.runtime]: "*" } };
    const declarations = [...names.values()].flatMap((sides) => sides[side]);
    const texts = { "package.json": JSON.stringify(manifest), "index.d.ts": renderModule(declarations, dialect) };
    const { symbols, namespaces } = await buildSnapshot(Object.entries(texts));
    return {
      ...emptySnapshot("typescript"),
      symbols: new Map(labelled([...symbols])),
      namespaces: new Map(labelled([...namespaces])),
      packaging: packaging[side],
    };
  };
  const snapshots = settled({ before: await read("before"), after: await read("after") }, shown, root);
  const doubts = listDoubts({ patch, snapshots, shown, isGenerated: dialect !== undefined });
  // Whether a peer is optional is said elsewhere in the file.
  const peers = SIDES.flatMap((side) => packaging[side].peers ?? []).map((peer) => peer.name);
  return { ...snapshots, doubts: distinct([...doubts, ...peers]).sort(byText) };
}

/** A first release's files are there whole, or else not at all. */
function firstRelease({ files }: Patch, name?: string): Promise<Snapshot> {
  const whole = files.filter(({ unseen, cut, binary }) => !unseen && !cut && !binary);
  const texts = whole.map(({ path, hunks }): [string, string] => [
    path,
    hunks.flatMap((hunk) => linesOn("after", hunk)).join("\n"),
  ]);
  // The package's own package.json, where it is shown, takes the place of this one.
  return buildSnapshot([["package.json", JSON.stringify({ name })], ...texts]);
}

async function buildSnapshot(texts: [path: string, text: string][]): Promise<Snapshot> {
  const files = new Map(texts.map(([path, text]) => [path, new TextEncoder().encode(text)]));
  return (await readTypeScript(files, "the patch")).snapshot;
}

function stepOf(files: PatchFile[]): number {
  const lines = files.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.lines));
  return lines.reduce((least, { text }) => (/^\s+\w/.test(text) ? Math.min(least, indentOf(text)) : least), 4);
}

/** Gives symbols their own files, and adds the names that are only seen in a list of exports. */
function settled(read: Sides<Snapshot>, shown: Map<string, Sides<Shown[]>>, root: string): Sides<Snapshot> {
  return onSides((side) => {
    const other = side === "before" ? "after" : "before";
    const symbols = new Map(read[side].symbols);
    for (const [id, { [side]: own }] of shown) {
      const [first] = own;
      const symbol = symbols.get(id);
      if (!first) continue;
      if (symbol) symbols.set(id, withFacts(symbol, first.file, own));
      else if (!first.text && SIDES.every((each) => !read[each].namespaces.has(id))) {
        const namespace = [root, ...first.scope].join(".");
        const listed: ApiSymbol = { id, name: first.name, namespace, kind: "alias", type: UNREAD };
        const real = read[other].symbols.get(id);
        symbols.set(id, real ? withFacts(real, first.file, shown.get(id)?.[other] ?? []) : listed);
      }
    }
    return { ...read[side], symbols: sortedByKey(symbols) };
  });
}

function withFacts(symbol: ApiSymbol, file: string, own: Shown[]): ApiSymbol {
  const isUnnamed = symbol.name.startsWith("(");
  return withoutUndefined<ApiSymbol>({
    ...symbol,
    file,
    unknown: own.some(({ lopsided }) => lopsided) ? ["members", "signatures"] : symbol.unknown,
    // What has methods is far more often a class than a contract that users fulfil.
    direction: isUnnamed && symbol.kind === "interface" ? "output" : symbol.direction,
  });
}
