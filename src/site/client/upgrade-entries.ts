// The guide's entries, in the markup of `Entry.astro` and `Item.astro`. All of a package's text goes in as text nodes.
import type { Guide, GuideEntry, GuideItem } from "../upgrade/messages.ts";
import type { Link, Mark, Span } from "../views/parts.ts";
import { make } from "./make.ts";

type Part = Node | string;

const WRITTEN = { id: "written", title: "From the maintainers" };
const MOST_ORIGINS = 3;

/** A sweep has thousands of rows, so a fold makes this many at a time, and none until it is opened. */
const ROWS = 200;

export function renderSections({ sections, downgrade, written }: Guide): Node[] {
  const titles = [...sections, ...(written.length > 0 ? [WRITTEN] : [])];
  const links = titles.map(({ id, title }) => make("a", { href: `#section-${id}` }, title));
  const section = ({ id, title }: typeof WRITTEN, count: number, content: Node[]): Node =>
    make(
      "section",
      {},
      make("h2", { id: `section-${id}` }, `${title} `, make("span", { className: "count" }, figure(count))),
      ...content,
    );
  const points = written.map(({ version, points }) =>
    make(
      "details",
      { open: written.length === 1 },
      make("summary", {}, version),
      make("ul", { className: "points" }, ...points.map((point) => make("li", {}, ...renderSpans(point)))),
    ),
  );
  return [
    ...(links.length > 2 ? [make("nav", { className: "contents", ariaLabel: "On this page" }, ...links)] : []),
    ...sections.map((one) => {
      const entries = one.entries.map((entry) => renderEntry(entry, downgrade ? "undoes" : "in"));
      const label = make("summary", {}, "These names can be imported, but do not seem meant for users");
      return section(one, entries.length, one.id === "internal" ? [make("details", {}, label, ...entries)] : entries);
    }),
    ...(written.length > 0 ? [section(WRITTEN, written.length, points)] : []),
  ];
}

function renderEntry(entry: GuideEntry, verb: string): Node {
  const { items, changes, shared, advice, subjects, quote, example } = entry;
  const parts = (item: GuideItem): Node[] => itemParts(item, verb);
  const row = (item: GuideItem): Node => make("li", {}, ...parts(item));
  const title = make("h3", {}, ...renderSpans(entry.title), ...renderMarks(entry.marks));
  const permalink = make(
    "a",
    { className: "permalink", href: `#${entry.anchor}`, ariaLabel: "Link to this entry" },
    "#",
  );
  const rules =
    changes.length === 1 ? "The change and its rule" : `The ${figure(changes.length)} changes and their rules`;
  return make(
    "article",
    { className: "entry", id: entry.anchor },
    make("div", { className: "entry-head" }, title, ...renderOrigins(entry.origins, verb), permalink),
    ...(subjects ? [make("p", { className: "subjects" }, ...renderSpans(subjects), ".")] : []),
    ...(shared ? parts(shared) : []),
    ...(items.length > 1
      ? entry.rows.map((spans) => make("p", { className: "note" }, ...renderSpans(spans)))
      : items.flatMap(parts)),
    ...(quote ? [make("blockquote", { className: "quote" }, ...renderSpans(quote))] : []),
    ...(advice
      ? [make("p", { className: "advice" }, make("strong", {}, "What to do:"), " ", ...renderSpans(advice))]
      : []),
    ...(example
      ? [make("pre", { className: "example" }, make("del", {}, example.before), make("ins", {}, example.after))]
      : []),
    ...(items.length > 1 ? [fold(`Each of the ${figure(items.length)}`, "items", items, row)] : []),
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
