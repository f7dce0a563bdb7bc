import { linesOn, type PatchFile, type PatchSide, pathOn } from "../../../model/patch.ts";
import type { Packaging } from "../../../model/snapshot.ts";
import { readProject } from "../reader/project/index.ts";

const REQUIREMENT = /["']([A-Za-z][\w.-]*(?:\[[\w, -]*\])? ?(?:[<>=!~;][^"]*?)?)["'](?=\s*(?:,|\]|$))/g;

/** What the hunks of a package's metadata say on each side. A fact that only one side shows is left out. */
export function readPackaging(files: PatchFile[], first: boolean): Record<PatchSide, Packaging> {
  const kinds = [/^[^/]+\.dist-info\/METADATA$/, /^PKG-INFO$/, /^(pyproject\.toml|setup\.py)$/];
  const found =
    kinds
      .map((kind) => files.filter(({ path, hunks }) => kind.test(path) && hunks.length > 0))
      .find((some) => some.length > 0) ?? [];
  const read = (side: PatchSide): Packaging | undefined => {
    const file = found.find((each) => pathOn(side, each));
    if (!file || file.hunks.some(({ cut }) => cut)) return undefined;
    const runs = file.hunks.map((hunk) => linesOn(side, hunk));
    const lines = /(toml|py)$/.test(file.path)
      ? runs.flatMap((run, index) => headersOfProject([file.hunks[index]?.heading ?? "", ...run]))
      : runs.flat();
    const headers = lines.filter((line) =>
      /^(Summary|License(-Expression)?|Requires-(Dist|Python)|Project-URL|Home-page): \S/.test(line),
    );
    const text =
      first && !/(toml|py)$/.test(file.path)
        ? lines.join("\n")
        : ["Metadata-Version: 2.1", "Name: unseen", ...headers].join("\n");
    const encoded = new TextEncoder().encode(`${text}\n`);
    const {
      runtime,
      commands: _,
      ...rest
    } = readProject(
      new Map([
        ["unseen.dist-info/METADATA", encoded],
        ["unseen.py", new Uint8Array()],
      ]),
      file.path,
    ).packaging;
    return { ...rest, ...(runtime && { runtime }) };
  };
  const [before, after] = [read("before"), read("after")];
  if (first) return { before: {}, after: after ?? {} };
  if (!before || !after) return { before: {}, after: {} };
  // An extra that one side lacks may have requirements in unseen lines, unless its own line changed too.
  const declared = found
    .flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines))
    .filter(({ kind }) => kind !== "context");
  for (const [own, other] of [
    [before, after],
    [after, before],
  ] as const) {
    own.dependencies = own.dependencies?.filter(
      ({ extra }) =>
        !extra ||
        other.dependencies?.some((each) => each.extra === extra) ||
        declared.some(({ text }) => text === `Provides-Extra: ${extra}`),
    );
  }
  return { before, after };
}

/** The same facts from lines of a `pyproject.toml` or `setup.py`, which do not parse on their own. */
function headersOfProject(lines: string[]): string[] {
  let isInList = false;
  return lines.flatMap((line) => {
    const [, key, value = ""] = /^\s*([\w-]+) ?= ?(.*)/.exec(line) ?? [];
    const text = /["']([^"']+)["']/.exec(value)?.[1];
    if (key) isInList = key === "dependencies" || key === "install_requires";
    if (text && /^(requires-python|python_requires)$/.test(key ?? "")) return [`Requires-Python: ${text}`];
    if (text && key === "license" && !value.includes("file")) return [`License: ${text}`];
    const requirements = isInList ? [...line.matchAll(REQUIREMENT)].map(([, each]) => `Requires-Dist: ${each}`) : [];
    if (/\],?\s*$/.test(line)) isInList = false;
    return requirements;
  });
}
