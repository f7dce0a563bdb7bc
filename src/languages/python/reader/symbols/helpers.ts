// What a package treats as its own helpers, though it does not say so.

import { isDotted } from "../../../../model/id.ts";
import { once } from "../../../../model/memoized.ts";
import { type ApiSymbol, listTypes } from "../../../../model/symbol.ts";
import { referencesIn } from "../../../../model/type.ts";
import { isPrivate } from "../names/scope.ts";
import type { Context } from "./context.ts";

/**
 * Marks the names that have no docs, that no signature hands out, and that the package leaves behind while it picks
 * others from the same file. Also the patterns that a submodule compiles, and the classes that cannot be imported and
 * that no public signature hands out itself.
 */
export function markHelpers(symbols: Map<string, ApiSymbol>, { surface }: Context): void {
  const all = [...symbols.values()];
  const isPicked = ({ aliases = [], namespace, name }: ApiSymbol): boolean =>
    aliases.some((path) => path.startsWith(`${namespace}.`) && path.endsWith(`.${name}`));
  const pickedFrom = new Set(all.filter(isPicked).map(({ file }) => file));
  const mentioned = once(
    () =>
      new Set(
        all.flatMap((one) =>
          listTypes(one)
            .flatMap(referencesIn)
            .filter((id) => id !== one.id),
        ),
      ),
  );
  const handedOut = once(
    () => new Set(all.flatMap((one) => (one.unexported ? [] : listTypes(one).flatMap(referencesIn)))),
  );
  for (const symbol of all) {
    if (symbol.unexported && symbol.kind === "class" && (isPrivate(symbol.namespace) || !handedOut().has(symbol.id))) {
      symbols.set(symbol.id, { ...symbol, markedInternal: true });
    }
    const { id, docs, aliases, unexported, twin, namespace, inherits, value, file } = symbol;
    const module = surface.namespaces.get(namespace)?.module;
    if (docs || aliases || unexported || twin || inherits?.BaseException || isDotted(symbol.name)) continue;
    if (!module || module.isPackage || module.listed || !isDotted(namespace)) continue;
    if (value?.text.startsWith("re.compile(") || (pickedFrom.has(file) && !mentioned().has(id))) {
      symbols.set(id, { ...symbol, markedInternal: true });
    }
  }
}
