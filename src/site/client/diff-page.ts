// The controls of a file diff: filter, layout, hiding, the Viewed ticks, and links to lines.
import { type FileLines, fileLines, type Range } from "./diff-lines.ts";
import { element, type Layout } from "./diff-table.ts";
import { recall, remember } from "./remembered.ts";

const ANCHOR = /^#(f-[0-9a-f]+)(?:-([LR])(\d+)(?:-(\d+))?)?$/;

export function startDiff(root: HTMLElement): void {
  const all = <T extends HTMLElement>(selector: string): T[] => [...root.querySelectorAll<T>(selector)];
  const files = all(".file");
  const lines = new Map<HTMLElement, FileLines>();
  const isNarrow = matchMedia("(max-width: 56rem)").matches;
  // Two columns do not fit a phone, whatever was chosen on a wider screen.
  let layout: Layout = recall("layout") === "split" && !isNarrow ? "split" : "unified";
  for (const file of files) {
    const body = file.querySelector<HTMLElement>(".lines");
    if (body)
      lines.set(
        file,
        fileLines(
          file,
          body,
          () => layout,
          () => markTarget(file),
        ),
      );
  }
  addFileControls(files, root.querySelector(".viewed-count"));

  for (const radio of all<HTMLInputElement>("[name=layout]")) {
    radio.checked = radio.value === layout;
    radio.addEventListener("change", () => {
      layout = radio.value === "split" ? "split" : "unified";
      remember("layout", layout);
      for (const own of lines.values()) own.redraw();
    });
  }
  for (const button of all("[data-shut]")) {
    button.addEventListener("click", () => {
      for (const file of files) setShut(file, button.dataset.shut === "true");
    });
  }
  const filter = root.querySelector<HTMLInputElement>("[name=filter]");
  filter?.addEventListener("input", () => applyFilter(root, filter.value));

  const follow = async (): Promise<void> => {
    const { id = "", range } = targetOf(location.hash);
    const file = files.find((one) => one.id === id);
    for (const row of all("tr.targeted")) row.classList.remove("targeted");
    if (!file) return;
    if (file.hidden && filter) {
      filter.value = "";
      applyFilter(root, "");
    }
    file.closest("details")?.setAttribute("open", "");
    setShut(file, false);
    file.scrollIntoView();
    const row = range && (await lines.get(file)?.reveal(range));
    markTarget(file);
    row?.scrollIntoView({ block: "center" });
  };
  addEventListener("hashchange", follow);
  root.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link?.getAttribute("href")?.startsWith("#") || event.ctrlKey || event.metaKey) return;
    const isLine = link.closest(".number") !== null;
    if (!isLine && link.hash !== location.hash) return;
    event.preventDefault();
    if (!isLine) return void follow();
    history.replaceState(null, "", event.shiftKey ? extended(location.hash, link.hash) : link.hash);
    for (const row of all("tr.targeted")) row.classList.remove("targeted");
    markTarget(link.closest(".file") ?? root);
  });
  root.querySelector(".diff-tools")?.removeAttribute("hidden");
  // On a phone the tree would stand between the reader and the first file.
  if (isNarrow) root.querySelector(".diff-tree > details")?.removeAttribute("open");
  void follow();
}

function targetOf(hash: string): { id?: string; range?: Range } {
  const [, id, side, first, last = first] = ANCHOR.exec(hash) ?? [];
  return { id, range: side ? { side, first: Number(first), last: Number(last) } : undefined };
}

/** The anchor of the lines from one to another, if they are on one side of one file. */
function extended(from: string, to: string): string {
  const [a, b] = [targetOf(from), targetOf(to)];
  if (a.id !== b.id || !a.range || a.range.side !== b.range?.side) return to;
  const ends = [a.range.first, b.range.first];
  return `#${a.id}-${a.range.side}${Math.min(...ends)}-${Math.max(...ends)}`;
}

function markTarget(file: Element): void {
  const { id, range } = targetOf(location.hash);
  if (id !== file.id || !range) return;
  for (const link of file.querySelectorAll(`.number a[href^="#${id}-${range.side}"]`)) {
    const number = Number(link.textContent);
    if (number >= range.first && number <= range.last) link.closest("tr")?.classList.add("targeted");
  }
}

function setShut(file: HTMLElement, shut: boolean): void {
  file.classList.toggle("shut", shut);
  file.querySelector(".toggle")?.setAttribute("aria-expanded", String(!shut));
}

/** Gives each file a button that hides it, and a tick that also does. */
function addFileControls(files: HTMLElement[], counter: Element | null): void {
  const key = `viewed ${new URL(decodeURIComponent(location.pathname).replace(/\/*(index\.html)?$/, "/"), location.href).pathname}`;
  const recalled = (): Set<string> => new Set(recall(key)?.split(" "));
  const count = (): void => {
    const open = files.filter((file) => !file.closest(".folded"));
    const seen = open.filter((file) => file.classList.contains("viewed"));
    if (counter && open.length > 0) counter.textContent = `${seen.length} of ${open.length} viewed`;
  };
  const inTree = new Map([...document.querySelectorAll<HTMLAnchorElement>(".diff-tree a")].map((a) => [a.hash, a]));
  const viewed = recalled();
  for (const file of files) {
    const { stamp = "" } = file.dataset;
    const name = file.querySelector("h2")?.textContent ?? "";
    const toggle = Object.assign(element("button", "toggle"), { type: "button", ariaLabel: `Show ${name}` });
    const tick = Object.assign(element("input", ""), { type: "checkbox", ariaLabel: `Viewed ${name}` });
    const showTick = (): void => {
      for (const marked of [file, inTree.get(`#${file.id}`)]) marked?.classList.toggle("viewed", tick.checked);
      setShut(file, tick.checked);
    };
    // A header sticks to the top of a long file, and must stay in sight when the file shuts under it.
    const keepInSight = (): void => file.querySelector("header")?.scrollIntoView({ block: "nearest" });
    toggle.addEventListener("click", () => {
      setShut(file, !file.classList.contains("shut"));
      keepInSight();
    });
    tick.addEventListener("change", () => {
      const stamps = recalled();
      stamps[tick.checked ? "add" : "delete"](stamp);
      remember(key, [...stamps].join(" "));
      showTick();
      count();
      keepInSight();
    });
    tick.checked = viewed.has(stamp);
    file.querySelector("header")?.prepend(toggle);
    file.querySelector("header")?.append(element("label", "", tick, "Viewed"));
    showTick();
  }
  count();
}

/** Shows the files whose paths hold every word. */
function applyFilter(root: HTMLElement, query: string): void {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const shown = new Set<string>();
  for (const file of root.querySelectorAll<HTMLElement>(".file")) {
    const name = file.querySelector("h2")?.textContent?.toLowerCase() ?? "";
    file.hidden = !words.every((word) => name.includes(word));
    if (!file.hidden) shown.add(`#${file.id}`);
  }
  for (const item of root.querySelectorAll<HTMLElement>(".diff-tree li")) {
    item.hidden = ![...item.querySelectorAll("a")].some((link) => shown.has(link.hash));
  }
  const folded = root.querySelector<HTMLDetailsElement>(".folded");
  if (folded) {
    folded.hidden = !folded.querySelector(".file:not([hidden])");
    folded.open = words.length > 0;
  }
  const status = root.querySelector(".filter-count");
  if (status)
    status.textContent = words.length > 0 ? `${shown.size} ${shown.size === 1 ? "file matches" : "files match"}` : "";
}
