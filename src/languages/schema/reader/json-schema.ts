import type { ApiSymbol } from "../../../model/symbol.ts";
import { asserts } from "./conjuncts.ts";
import type { Frontend } from "./frontend.ts";
import { compact, objectsIn, textAt } from "./json.ts";
import { stemOf, type Walker } from "./walker.ts";

/** Users write documents against each file that no other refers to, and against the definitions of a file that has only those. */
export function readJsonSchema(walker: Walker): Frontend {
  const { documents } = walker.library;
  const definitionsOf = ({ root, file }: (typeof documents)[number]): string[] =>
    [...objectsIn(root.$defs), ...objectsIn(root.definitions)].map(([name, node]) => walker.name({ node, file }, name));
  const isLibrary = ({ root }: (typeof documents)[number]): boolean =>
    !asserts(root, "type") && !root.$ref && !root.allOf && Boolean(root.$defs ?? root.definitions);
  const files = documents.map((document) => {
    const own = isLibrary(document)
      ? []
      : [walker.name({ node: document.root, file: document.file }, stemOf(document.file))];
    const definitions = definitionsOf(document);
    return { file: document.file, entries: own.length > 0 ? own : definitions };
  });
  const symbols = walker.symbols();
  const reaches = files.map(({ file }) => walker.resolver.filesUsedBy(file));
  const roots = files.filter(({ file }, index) =>
    files.every(
      (other, at) => at === index || !reaches[at]?.has(file) || (reaches[index]?.has(other.file) && index < at),
    ),
  );
  const entries = new Set(roots.flatMap((root) => root.entries));
  const [main] = documents.filter(({ file }) => roots.length === 1 && file === roots[0]?.file);
  return {
    symbols: symbols.map(({ shared, ...symbol }): ApiSymbol => {
      const isEntry = entries.has(symbol.id);
      return { ...symbol, direction: "input", ...(isEntry ? {} : { shared }) };
    }),
    packaging: compact({ summary: textAt(main?.root.title) }),
  };
}
