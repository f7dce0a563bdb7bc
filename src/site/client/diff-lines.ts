// A file's lines: fetched with its bundle, and drawn a block at a time as they come near the screen.
import type { Bundle, Fold, ShownHunk } from "../diff/shown.ts";
import { readSyntax } from "../diff/syntax.ts";
import { buildRows, type Row } from "./diff-rows.ts";
import { buildTable, element, type Layout } from "./diff-table.ts";

/** Lines on one side of a file, as an anchor names them. */
export interface Range {
  side: string;
  first: number;
  last: number;
}

interface Block {
  holder: HTMLElement;
  rows: Row[];
}

export interface FileLines {
  /** Draws what is on screen again, in the current layout. */
  redraw(): void;
  /** Draws a line wherever it is, and gives its row. */
  reveal(range: Range): Promise<Element | undefined>;
}

const BLOCK_ROWS = 80;
const FOLDS: Record<Fold, string> = { packaging: "the version number", restyled: "spelling or layout" };

const bundles = new Map<string, Promise<Bundle>>();
const waiting = new WeakMap<Element, () => void>();
const observer = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      observer.unobserve(target);
      waiting.get(target)?.();
    }
  },
  { rootMargin: "800px 0px" },
);

/** Keeps room for some rows until they are near, so that what lies below is not taken for near too. */
function whenNear(holder: HTMLElement, rows: number, draw: () => void): void {
  holder.style.minHeight = `${rows * 1.25}rem`;
  waiting.set(holder, draw);
  observer.observe(holder);
}

async function hunksAt(url: string, anchor: string): Promise<ShownHunk[]> {
  const pending = bundles.get(url) ?? fetch(url).then((response): Promise<Bundle> => response.json());
  bundles.set(url, pending);
  const { files, lines } = await pending;
  return (files[anchor] ?? []).map((hunk) => ({ ...hunk, lines: hunk.lines.map((id) => lines[id] ?? "") }));
}

/** `onDraw` is told of each new table. */
export function fileLines(file: HTMLElement, body: HTMLElement, layout: () => Layout, onDraw: () => void): FileLines {
  const { bundle = "", rows: count, path = "" } = body.dataset;
  const syntax = readSyntax(path);
  const blocks: Block[] = [];
  let loading: Promise<void> | undefined;

  const draw = ({ holder, rows }: Block): void => {
    observer.unobserve(holder);
    holder.replaceChildren(buildTable(rows, layout(), file.id, syntax));
    holder.style.minHeight = "";
    onDraw();
  };
  const hunkNodes = (hunk: ShownHunk): HTMLElement[] => {
    const all = buildRows(hunk);
    const holders = Array.from({ length: Math.ceil(all.length / BLOCK_ROWS) }, (_, index) => {
      const block = { holder: element("div", ""), rows: all.slice(index * BLOCK_ROWS, (index + 1) * BLOCK_ROWS) };
      blocks.push(block);
      whenNear(block.holder, block.rows.length, () => draw(block));
      return block.holder;
    });
    const heads = hunk.heading || hunk.new > 1 ? [element("p", "hunk", hunk.heading || "⋯")] : [];
    return [...heads, ...holders, ...(hunk.cut ? [element("p", "hunk", "The diff is cut short here.")] : [])];
  };
  const fill = (hunks: ShownHunk[]): void => {
    body.replaceChildren();
    // In a file that is folded whole, the reader has already asked to see them.
    const foldOf = (hunk?: ShownHunk): Fold | undefined => (file.closest(".folded") ? undefined : hunk?.fold);
    for (let start = 0, end = 1; start < hunks.length; start = end++) {
      const fold = foldOf(hunks[start]);
      while (fold && foldOf(hunks[end]) === fold) end++;
      const nodes = hunks.slice(start, end).flatMap(hunkNodes);
      const what = end - start === 1 ? "1 hunk changes" : `${end - start} hunks change`;
      const parent = fold ? element("details", "", element("summary", "hunk", `${what} only ${FOLDS[fold]}`)) : body;
      for (const node of nodes) parent.append(node);
      if (fold) body.append(parent);
    }
  };
  const fail = (): void => {
    bundles.delete(bundle);
    loading = undefined;
    const retry = Object.assign(element("button", "", "Try again"), { onclick: load });
    body.replaceChildren(element("p", "blank", "The lines could not be loaded. ", retry));
  };
  function load(): Promise<void> {
    loading ??= hunksAt(bundle, file.id)
      .then(fill, fail)
      .then(() => void body.style.removeProperty("min-height"));
    return loading;
  }

  body.replaceChildren(element("p", "blank", "Loading…"));
  whenNear(body, Number(count), load);
  return {
    redraw() {
      for (const block of blocks.filter(({ holder }) => holder.firstChild)) {
        whenNear(block.holder, block.rows.length, () => draw(block));
      }
    },
    async reveal({ side, first }) {
      await load();
      const holds = ({ left, right }: Row): boolean => (side === "L" ? left?.old : right?.new) === first;
      const index = blocks.findIndex(({ rows }) => rows.some(holds));
      if (index < 0) return undefined;
      blocks[index]?.holder.closest(".lines details")?.setAttribute("open", "");
      // Those above it too, or they would push it down as they are drawn.
      for (const block of blocks.slice(Math.max(index - 4, 0), index + 1)) if (!block.holder.firstChild) draw(block);
      return body.querySelector(`a[href$="-${side}${first}"]`)?.closest("tr") ?? undefined;
    },
  };
}
