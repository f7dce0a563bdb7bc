import { finderAt, type Places } from "./find.ts";
import type { Hit } from "./names.ts";

const PAGE_SIZE = 10;

let open: (() => void) | undefined;

export function openSearch(places: Places): void {
  open ??= createDialog(places);
  open();
}

/** Results are ordinary links, and the arrow keys move the focus through them. */
function createDialog(places: Places): () => void {
  const finder = finderAt(places);
  const input = make("input", {
    type: "search",
    placeholder: "Search names and text",
    ariaLabel: "Search",
    spellcheck: false,
    autocapitalize: "off",
  });
  const close = make("button", { type: "button", onclick: () => dialog.close() }, "Close");
  const status = make("p", { role: "status" });
  const list = make("ul", {});
  const more = make("button", { type: "button", hidden: true, className: "more" }, "More results");
  const dialog = make(
    "dialog",
    { className: "search", ariaLabel: "Search" },
    make("div", {}, input, close),
    status,
    list,
    more,
  );
  document.body.append(dialog);

  let count = PAGE_SIZE;
  let turn = 0;
  let updating = Promise.resolve();

  async function update(): Promise<void> {
    const mine = ++turn;
    const query = input.value.trim();
    const named = query ? await finder.byName(query).catch(() => []) : [];
    if (mine !== turn) return;
    if (count === PAGE_SIZE) list.replaceChildren(...named.map((hit) => resultItem(places, hit)));
    more.hidden = true;
    status.textContent = query && "Searching…";
    if (!query) return;
    // Full text costs downloads, so it waits for a pause in the typing.
    await new Promise((resolve) => setTimeout(resolve, 120));
    if (mine !== turn) return;
    const text = await finder.byText(query, count).catch(() => undefined);
    if (mine !== turn) return;
    const listed = new Set([...list.querySelectorAll("a")].map((link) => link.getAttribute("href")));
    const fresh = (text?.hits ?? []).filter((hit) => !listed.has(places.base + hit.path));
    const items = fresh.map((hit) => resultItem(places, hit));
    list.append(...items);
    if (count > PAGE_SIZE) items[0]?.querySelector("a")?.focus();
    more.hidden = !text || text.total <= count;
    const shown = list.children.length;
    if (!text) status.textContent = "Names only: the full-text index could not be loaded.";
    else
      status.textContent = shown
        ? `${shown} ${shown === 1 ? "result" : "results"}${more.hidden ? "" : " so far"}`
        : `Nothing found for “${query}”`;
  }

  input.addEventListener("input", () => {
    count = PAGE_SIZE;
    updating = update();
  });
  more.addEventListener("click", () => {
    count += PAGE_SIZE;
    updating = update();
  });
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog || (event.target as Element).closest("a")) dialog.close();
  });
  dialog.addEventListener("keydown", (event) => {
    const stops = [input, ...list.querySelectorAll("a"), ...(more.hidden ? [] : [more])];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) stops.at((stops.indexOf(event.target as HTMLInputElement) + step) % stops.length)?.focus();
    else if (event.key === "Escape") dialog.close();
    else if (event.key === "Enter" && event.target === input)
      void updating.then(() => list.querySelector("a")?.click());
    else return;
    event.preventDefault();
  });
  return () => {
    if (!dialog.open) dialog.showModal();
    input.select();
    input.focus();
  };
}

function resultItem({ base }: Places, { title, context, path, excerpt }: Hit): HTMLElement {
  const text = excerpt ? [make("p", {}, ...excerptNodes(excerpt))] : [];
  return make(
    "li",
    {},
    make("a", { href: base + path }, make("strong", {}, title), " ", make("span", {}, context), ...text),
  );
}

/** Takes only words and marks from an excerpt, whatever else it holds. */
function excerptNodes(excerpt: string): (Node | string)[] {
  const { body } = new DOMParser().parseFromString(excerpt, "text/html");
  return [...body.childNodes].map((node) =>
    node.nodeName === "MARK" ? make("mark", {}, node.textContent ?? "") : (node.textContent ?? ""),
  );
}

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}
