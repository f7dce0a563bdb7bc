// A page as an old release had it does not change when a newer one arrives, so a build takes it from the last build.
import { readCached, writeCached } from "../../system/cache.ts";
import { codeKey } from "../../system/version.ts";
import type { OpenPackage, Scope } from "../catalog/links.ts";
import { packVersions, type Rendering, renderingIn, type VersionsFile } from "../client/versions-file.ts";
import { type DraftRun, versionRoutes } from "../views/versions.ts";
import { hashData, stampNotes, stampRelease } from "./stamps.ts";

/** Gives the text of a page's versions file. */
export type VersionsMaker = (render: (run: DraftRun) => Promise<Rendering>) => Promise<string>;

/** By the path of the page. `inventories` is a hash of those that pages may link into. */
export function versionFiles(packages: OpenPackage[], inventories = ""): Map<string, VersionsMaker> {
  let known: ReturnType<typeof collectGrounds> | undefined;
  const files = packages.flatMap(({ scope }) =>
    versionRoutes(scope).map(([path, runsOf]): [string, VersionsMaker] => [
      path,
      async (render) => {
        known ??= collectGrounds(packages, inventories);
        const { setting = "", stamps = [] } = known.get(scope) ?? {};
        const key = `${scope.base}${path} ${codeKey()}`;
        const entry = readCached("versions", key)?.toString() ?? "";
        const head = `${setting}${stamps.at(-1)}`;
        if (entry.startsWith(head)) return entry.slice(head.length);
        const isPast = stamps.some((stamp) => entry.startsWith(`${setting}${stamp}`));
        const renderings = [];
        for (const run of runsOf(isPast ? renderingsIn(JSON.parse(entry.slice(head.length))) : undefined)) {
          renderings.push({ versions: run.versions, ...("kept" in run ? run.kept : await render(run)) });
        }
        const text = JSON.stringify(packVersions(renderings));
        writeCached("versions", key, head + text);
        return text;
      },
    ]),
  );
  return new Map(files);
}

/** What each package's pages rest on: the packages around it, the inventories, and each of its releases with all before it. */
function collectGrounds(
  packages: OpenPackage[],
  inventories: string,
): Map<Scope, { setting: string; stamps: string[] }> {
  const all = packages.map(({ scope, comparisons }) => {
    const stamps: string[] = [];
    for (const { version } of scope.stored.releases) {
      stamps.push(hashData([stamps.at(-1), stampRelease(scope.stored, version), stampNotes(comparisons(version))]));
    }
    return { scope, stamps };
  });
  return new Map(
    all.map(({ scope, stamps }) => {
      const { name, language } = scope.stored;
      // A type may link to another package of its language.
      const others = all.filter((other) => other.scope !== scope && other.scope.stored.language === language);
      const around = others.map((other) => [other.scope.stored.slug, other.stamps.at(-1)]);
      return [scope, { setting: hashData([name, around, inventories]), stamps }];
    }),
  );
}

/** The releases of one run share one object. */
function renderingsIn(file: VersionsFile): Map<string, Rendering> {
  return new Map(
    file.runs.flatMap(({ versions }) => {
      const rendering = renderingIn(file, versions[0] ?? "");
      return rendering ? versions.map((version) => [version, rendering] as const) : [];
    }),
  );
}
