// The guide's entries, in the markup of `Entry.astro` and `Item.astro`. All of a package's text goes in as text nodes.
import type { Guide, GuideEntry, GuideItem } from "../upgrade/messages.ts";
import type { Link, Mark, Span } from "../views/parts.ts";
import { make } from "./make.ts";

type Part = Node | string;

const OPEN_ITEMS = 8;
const MOST_ORIGINS = 3;

/** A sweep has thousands of rows, so a fold makes this many at a time, and none until it is opened. */
const ROWS = 200;

export function renderSections({ sections, downgrade }: Guide): Node[] {
  const links = sections.map(({ id, title }) => make("a", { href: `#section-${id}` }, title));
  return [
    ...(links.length > 2 ? [make("nav", { className: "contents", ariaLabel: "On this page" }, ...links)] : []),
    ...sections.map(({ id, title, entries }) =>
      make(
        "section",
        {},
        make("h2", { id: `section-${id}` }, `${title} `, make("span", { className: "count" }, figure(entries.length))),
        ...entries.map((entry) => renderEntry(entry, downgrade ? "undoes" : "in")),
      ),
    ),
  ];
}

function renderEntry(entry: GuideEntry, verb: string): Node {
  const { items, changes, shared, advice } = entry;
  const open = items.length > OPEN_ITEMS ? OPEN_ITEMS - 3 : OPEN_ITEMS;
  const parts = (item: GuideItem): Node[] => itemParts(item, verb);
  const row = (item: GuideItem): Node => make("li", {}, ...parts(item));
  const title = make("h3", {}, ...renderSpans(entry.title), ...renderMarks(entry.marks));
  const rules =
    changes.length === 1 ? "The change and its rule" : `The ${figure(changes.length)} changes and their rules`;
  return make(
    "article",
    { className: "entry", id: entry.anchor },
    make("div", { className: "entry-head" }, title, ...renderOrigins(entry.origins, verb)),
    ...(shared ? parts(shared) : []),
    ...(items.length > 1
      ? [make("ul", { className: "items" }, ...items.slice(0, open).map(row))]
      : items.flatMap(parts)),
    ...(items.length > open ? [fold(`${figure(items.length - open)} more`, "items", items.slice(open), row)] : []),
    ...(advice
      ? [make("p", { className: "advice" }, make("strong", {}, "What to do:"), " ", ...renderSpans(advice))]
      : []),
    fold(rules, "changes", changes, ({ subject, rule, marks }) => {
      const verdict = make(
        "span",
        {},
        make("a", { className: "rule", href: rule.href }, rule.text),
        ...renderMarks(marks),
      );
      return make("li", {}, ...renderSpans([subject]), " ", verdict);
    }),
  );
}

function itemParts({ title, origins, before, after, edit, docs, remarks }: GuideItem, verb: string): Node[] {
  const side = (className: string, label: string, text: string | undefined): Node[] =>
    text ? [make("div", { className }, make("dt", {}, label), make("dd", {}, text))] : [];
  const sides = [...side("before", "Before", before), ...side("after", before ? "After" : "Now", after)];
  const words = (edit ?? []).map((run) =>
    run.edit ? make(run.edit === "added" ? "ins" : "del", {}, run.text) : run.text,
  );
  return [
    ...(title ? [make("p", {}, ...renderSpans(title), " ", ...renderOrigins(origins, verb))] : []),
    ...(sides.length > 0 ? [make("dl", { className: "edit" }, ...sides)] : []),
    ...(words.length > 0 ? [make("p", { className: "words" }, ...words)] : []),
    ...(docs ? [make("p", { className: title ? "note" : "prose" }, ...renderSpans(docs))] : []),
    ...remarks.map((remark) => make("p", { className: "note" }, ...renderSpans(remark))),
  ];
}

function fold<T>(label: string, className: string, rows: T[], rowOf: (row: T) => Node): Node {
  const list = make("ul", { className });
  const more = make("button", { type: "button", onclick: extend }, "Show more");
  const details = make("details", {}, make("summary", {}, label), list, more);
  function extend(): void {
    list.append(...rows.slice(list.children.length, list.children.length + ROWS).map(rowOf));
    if (list.children.length === rows.length) more.remove();
  }
  details.addEventListener("toggle", extend, { once: true });
  return details;
}

function renderOrigins(origins: Link[], verb: string): Node[] {
  const links = origins.map(({ text, href }) => make("a", { href }, text));
  const parts: Part[] =
    links.length > MOST_ORIGINS
      ? [`${links.length} releases, `, ...links.slice(0, 1), " to ", ...links.slice(-1)]
      : links.flatMap((link, index) => (index ? [", ", link] : [link]));
  return links.length > 0 ? [make("span", { className: "origins" }, `${verb} `, ...parts)] : [];
}

export function renderSpans(spans: Span[]): Part[] {
  return spans.map(({ text, code, href }) => {
    const content = code ? make("code", {}, text) : text;
    return href ? make("a", { href }, content) : content;
  });
}

function renderMarks(marks: Mark[]): Part[] {
  return marks.flatMap(({ label, tone }) => [" ", make("span", { className: `mark ${tone}` }, label)]);
}

function figure(count: number): string {
  return count.toLocaleString("en-US");
}
