import { Language, type Node, Parser } from "web-tree-sitter";
import { packagePath } from "../../../system/paths.ts";

let loading: Promise<Parser> | undefined;

export function grammarPath(): string {
  return packagePath("lib", "tree-sitter-python.wasm");
}

export function loadParser(): Promise<Parser> {
  loading ??= Parser.init().then(async () => new Parser().setLanguage(await Language.load(grammarPath())));
  return loading;
}

/** Trees live in WebAssembly memory, which no collector frees, so no node may outlive `read`. */
export function withTree<T>(parser: Parser, source: string, read: (root: Node) => T): T {
  const tree = parser.parse(source);
  if (!tree) throw new Error("The Python parser has no grammar.");
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}

/** A node's named children, without comments and line continuations. */
export function childrenOf(node: Node | null | undefined): Node[] {
  return node?.namedChildren.filter((child) => !child.isExtra) ?? [];
}

/** Quicker than `node.text`, which goes back through the parser's input callback. */
export function textOf(node: Node, source: string): string {
  return source.slice(node.startIndex, node.endIndex);
}
