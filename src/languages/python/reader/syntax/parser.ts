import { Language, type Node, Parser, type ParseState } from "web-tree-sitter";
import { packagePath } from "../../../../system/paths.ts";

/** One for the process: its WebAssembly memory is never given back, and it holds nothing between two texts. */
let loading: Promise<Parser> | undefined;

function grammarPath(): string {
  return packagePath("lib", "tree-sitter-python.wasm");
}

export function loadParser(): Promise<Parser> {
  loading ??= Parser.init().then(async () => new Parser().setLanguage(await Language.load(grammarPath())));
  return loading;
}

/**
 * Recovery from errors slows down with each one, and the parser tells nothing of it but time. A stretch of its steps
 * takes 0.3 ms of CPU on Python, so only a text that is far from it has many slow stretches in a row.
 */
const STRETCH = { reports: 4, slowMicroseconds: 20_000, mostSlow: 8 };

/** A text of this length is soon parsed whatever it holds, and most pieces are shorter. */
const UNWATCHED = 2000;

/** Takes the parser's reports of progress, and answers whether to give up. */
function watchdog(): (state: ParseState) => boolean {
  let [reports, slow, offset] = [0, 0, 0];
  let began = performance.now();
  let last: number | undefined;
  return ({ currentOffset }) => {
    if (++reports % STRETCH.reports) return false;
    const isQuick = (performance.now() - began) * 1000 < STRETCH.slowMicroseconds;
    began = performance.now();
    // CPU time, which no load on the machine changes, costs more to ask for.
    const now = isQuick ? undefined : process.cpuUsage().user;
    // A long string is one step.
    if (now && last && now - last > STRETCH.slowMicroseconds + Math.abs(currentOffset - offset)) slow++;
    else slow = 0;
    [last, offset] = [now, currentOffset];
    return slow > STRETCH.mostSlow;
  };
}

/**
 * Trees live in WebAssembly memory, which no collector frees, so no node may outlive `read`. Nothing for a text that is
 * far from being Python.
 */
export function withTree<T>(parser: Parser, source: string, read: (root: Node) => T): T | undefined {
  const tree = parser.parse(source, null, source.length > UNWATCHED ? { progressCallback: watchdog() } : undefined);
  if (!tree) {
    // It would go on where it stopped.
    parser.reset();
    return undefined;
  }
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
