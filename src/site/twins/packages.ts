import { packageSlug } from "../../model/package-name.ts";
import type { OpenPackage, Twin } from "../catalog/links.ts";
import { buildOutline } from "./match.ts";

/** By slug, each package that the config's `twins` name: itself and its twins, in the config's order. */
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
          label: isShared ? name : scope.language.name,
          outline: buildOutline(scope.snapshot),
        };
      });
      return twins.map(({ scope }): [string, Twin[]] => [scope.stored.slug, twins]);
    }),
  );
}
