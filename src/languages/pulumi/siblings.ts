import type { ApiSymbol, Sibling } from "../../model/symbol.ts";

/** A symbol's role, and its name without the suffix that the role gives it. */
export interface Part {
  role: Sibling["role"];
  stem: string;
}

/** Puts symbols into families by their namespaces and stems. */
export function groupSiblings(parts: ReadonlyMap<ApiSymbol, Part>): Map<ApiSymbol, Sibling> {
  const stems = new Set([...parts].map(([symbol, { stem }]) => `${symbol.namespace}.${stem}`));
  const without = (family: string, suffix: string): string | undefined => {
    const shorter = family.slice(0, -suffix.length);
    return family.endsWith(suffix) && stems.has(shorter) ? shorter : undefined;
  };
  const siblings = new Map<ApiSymbol, Sibling>();
  for (const [symbol, { role, stem }] of parts) {
    const own = `${symbol.namespace}.${stem}`;
    const unpatched = without(own, "Patch");
    const family = unpatched ?? own;
    const companionOf = without(family, "List");
    siblings.set(symbol, { family, role, ...(unpatched && { variant: "patch" }), ...(companionOf && { companionOf }) });
  }
  return siblings;
}
