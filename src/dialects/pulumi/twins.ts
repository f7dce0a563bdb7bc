import type { ApiSymbol, Twin } from "../../model/symbol.ts";

/** A symbol's role, and its name without the suffix that the role gives it. */
export interface Part {
  role: Twin["role"];
  stem: string;
}

/** Puts symbols into families by their namespaces and stems. */
export function twinsOf(parts: ReadonlyMap<ApiSymbol, Part>): Map<ApiSymbol, Twin> {
  const stems = new Set([...parts].map(([symbol, { stem }]) => `${symbol.namespace}.${stem}`));
  const without = (family: string, suffix: string): string | undefined => {
    const shorter = family.slice(0, -suffix.length);
    return family.endsWith(suffix) && stems.has(shorter) ? shorter : undefined;
  };
  const twins = new Map<ApiSymbol, Twin>();
  for (const [symbol, { role, stem }] of parts) {
    const own = `${symbol.namespace}.${stem}`;
    const unpatched = without(own, "Patch");
    const family = unpatched ?? own;
    const companionOf = without(family, "List");
    twins.set(symbol, { family, role, ...(unpatched && { variant: "patch" }), ...(companionOf && { companionOf }) });
  }
  return twins;
}
