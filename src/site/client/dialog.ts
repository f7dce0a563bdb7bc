import type { Directory, ResultKind } from "../search/format.ts";
import type { Found, Query } from "../search/lookup.ts";
import { splitName } from "../search/words.ts";
import { finderAt, type Places } from "./find.ts";
import { make } from "./make.ts";
import { nameOption, optionGroup, textOption } from "./results.ts";

const FIRST = { names: 7, texts: 5 };
const MORE = 20;

/** All but the start of a plain name costs new downloads at each letter, so it waits for a pause, in milliseconds. */
const PAUSE = 250;

const KINDS: [ResultKind, string][] = [
  ["symbol", "Symbols"],
  ["member", "Members"],
  ["release", "Release notes"],
  ["guide", "Docs"],
];

let open: ((typed: string) => void) | undefined;

/** `typed` is what the reader typed while this script was on its way. It ends in a line feed for Enter. */
export function openSearch(places: Places, typed: string): void {
  open ??= createDialog(places);
  open(typed);
}

/** A combobox: the focus stays in the field, while the arrow keys choose among the results. */
function createDialog(places: Places): (typed: string) => void {
  const finder = finderAt(places);
  const input = make("input", {
    role: "combobox",
    placeholder: "Search names and text",
    ariaLabel: "Search",
    ariaAutoComplete: "list",
    ariaExpanded: "false",
    autocomplete: "off",
    autocapitalize: "off",
    enterKeyHint: "go",
    spellcheck: false,
  });
  input.setAttribute("aria-controls", "search-results");
  const close = make("button", { type: "button" }, "Close");
  const packages = make("select", { ariaLabel: "Package", hidden: true }, new Option("All packages", ""));
  const kinds = make("select", { ariaLabel: "Kind" }, new Option("All kinds", ""));
  const status = make("p", { role: "status" });
  const list = make("div", { id: "search-results", role: "listbox", ariaLabel: "Results", tabIndex: -1 });
  const controls = make("div", { className: "controls" }, input, make("div", {}, packages, kinds, status), close);
  const dialog = make("dialog", { className: "search", ariaLabel: "Search" }, controls, list);
  document.body.append(dialog);

  let counts = { ...FIRST };
  let options: HTMLElement[] = [];
  let active = 0;
  let turn = 0;
  /** Settles when the list has something for the latest query, or is sure to stay empty. */
  let listed = Promise.resolve();

  function offerFilters(directory: Directory): void {
    if (kinds.length > 1) return;
    packages.append(...directory.packages.map(({ slug, name }) => new Option(name, slug)));
    packages.hidden = directory.packages.length < 2;
    kinds.append(...KINDS.flatMap(([kind, text]) => (directory.kinds.includes(kind) ? new Option(text, kind) : [])));
  }

  function choose(index: number): void {
    active = index;
    for (const [at, option] of options.entries()) option.setAttribute("aria-selected", String(at === active));
    if (options[active]) input.setAttribute("aria-activedescendant", `search-result-${active}`);
    else input.removeAttribute("aria-activedescendant");
  }

  function show(groups: HTMLElement[]): void {
    list.replaceChildren(...groups);
    options = [...list.querySelectorAll<HTMLElement>("[role=option]")];
    for (const [at, option] of options.entries()) option.id = `search-result-${at}`;
    list.hidden = options.length === 0;
    input.setAttribute("aria-expanded", String(options.length > 0));
    choose(Math.max(0, Math.min(active, options.length - 1)));
  }

  const more = (part: keyof typeof FIRST) => (): void => {
    counts[part] += MORE;
    input.focus();
    listed = new Promise((resolve) => void update(resolve, false).finally(resolve));
  };

  function restart(): void {
    counts = { ...FIRST };
    active = 0;
    list.scrollTop = 0;
    listed = new Promise((resolve) => void update(resolve, true).finally(resolve));
  }

  async function update(onListed: () => void, fresh: boolean): Promise<void> {
    const mine = ++turn;
    const kind = KINDS.find(([one]) => one === kinds.value)?.[0];
    const near = location.pathname.slice(places.base.length).split("/")[0];
    const query: Query = { text: input.value.trim(), package: packages.value || undefined, kind, near };
    status.textContent = query.text && "Searching…";
    if (!query.text) return show([]);

    const namesOf = (found: Found | undefined): HTMLElement[] =>
      optionGroup(
        found?.corrected ? "Similar names" : "Names",
        (found?.results ?? []).slice(0, counts.names).map((result) => nameOption(places.base, result)),
        found && found.results.length > counts.names ? more("names") : undefined,
      );
    const showEarly = (found: Found | undefined): void => {
      if (mine !== turn || !fresh || !found?.results.length) return;
      show(namesOf(found));
      onListed();
    };
    if (fresh) {
      const pause = new Promise((resolve) => setTimeout(resolve, PAUSE));
      if (splitName(query.text).length === 1) {
        showEarly(await finder.byName({ ...query, literal: true }, counts.names).catch(() => undefined));
      }
      await pause;
      if (mine !== turn) return;
    }
    const found = await finder.byName(query, counts.names).catch(() => undefined);
    if (mine !== turn) return;
    showEarly(found);

    const named = found?.results.slice(0, counts.names) ?? [];
    const text = await finder.byText(query, counts.texts).catch(() => undefined);
    if (mine !== turn) return;
    const hits = (text?.hits ?? []).filter((hit) => !named.some(({ path }) => path === hit.path));
    const texts = optionGroup(
      "In the text",
      hits.map((hit) => textOption(places.base, hit)),
      text && text.total > counts.texts ? more("texts") : undefined,
    );
    show([...namesOf(found), ...texts]);
    const total = (found?.results.length ?? 0) + hits.length + (text ? text.total - text.hits.length : 0);
    // Names are looked up only as far as they are shown, so there may be more.
    const least = found && found.results.length > counts.names ? "At least " : "";
    const summary = total
      ? `${least}${total} ${total === 1 ? "result" : "results"}`
      : `Nothing found for “${query.text}”`;
    if (!found && !text) status.textContent = "The search index could not be loaded.";
    else if (!found) status.textContent = `${summary}, in the text only. Reload the page to search names.`;
    else status.textContent = text ? summary : `${summary}, by name only: the full text could not be loaded.`;
  }

  input.addEventListener("input", restart);
  controls.addEventListener("change", ({ target }) => target !== input && restart());
  dialog.addEventListener("click", ({ target, ctrlKey, metaKey }) => {
    const leaving = (target as Element).closest("a") && !ctrlKey && !metaKey;
    if (target === dialog || target === close || leaving) dialog.close();
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || (!step && event.key !== "Enter")) return;
    event.preventDefault();
    const asked = turn;
    void listed.then(() => {
      if (asked !== turn || !dialog.open) return;
      if (!step) return options[active]?.click();
      choose((active + step + options.length) % options.length || 0);
      options[active]?.scrollIntoView({ block: "nearest" });
    });
  });
  show([]);
  return (typed) => {
    finder.directory().then(offerFilters, () => {});
    if (!dialog.open) dialog.showModal();
    input.focus();
    if (!typed) return input.select();
    input.value = typed.trimEnd();
    restart();
    if (typed.endsWith("\n")) input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  };
}
