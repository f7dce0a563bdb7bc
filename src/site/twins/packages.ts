import { LANGUAGES } from "../../languages/index.ts";
import { packageSlug } from "../../model/package-name.ts";
import type { Comparisons } from "../catalog/comparisons.ts";
import type { Scope } from "../catalog/links.ts";
import { buildOutline, type Outline } from "./match.ts";

interface OpenPackage {
  scope: Scope;
  comparisons: Comparisons;
}

/** One of several packages that offer the same API. */
export interface Twin extends OpenPackage {
  /** Its language, or where another of them has that too, its name. */
  label: string;
  /** Of the release that its reference shows. */
  outline: Outline;
}

/** By slug, each package that the config's `twins` name: itself and its counterparts, in the config's order. */
export function findTwins(
  packages: OpenPackage[],
  groups: string[][],
  log: (line: string) => void,
): Map<string, Twin[]> {
  const named = (name: string): OpenPackage | [] => {
    const found = packages.find(({ scope }) => scope.stored.slug === packageSlug(name));
    const stored = packages.map(({ scope }) => scope.stored.name).join(", ");
    if (!found) log(`warning: twins names ${name}, which is not in the content folder. It holds ${stored}.`);
    return found ?? [];
  };
  return new Map(
    groups.flatMap((names) => {
      const group = names.flatMap(named);
      const twins = (group.length > 1 ? group : []).map(({ scope, comparisons }): Twin => {
        const { name, language } = scope.stored;
        const isShared = group.some((other) => other.scope !== scope && other.scope.stored.language === language);
        return {
          scope,
          comparisons,
          label: isShared ? name : LANGUAGES[language].name,
          outline: buildOutline(scope.snapshot),
        };
      });
      return twins.map(({ scope }): [string, Twin[]] => [scope.stored.slug, twins]);
    }),
  );
}
