// A schema's fields as a compact tree, made from the rows below it, so that it adds nothing to the page's size.
import { make } from "./make.ts";

/** A schema with fewer is its own outline. */
const LEAST_FIELDS = 8;

export function offerOutline(within: ParentNode): void {
  const fields = within.querySelector<HTMLElement>("[data-outline]");
  if (!fields || fields.querySelectorAll(".field[id]").length < LEAST_FIELDS) return;
  fields.querySelector(".outline")?.remove();
  const tree = buildList(fields);
  const filter = make("input", { type: "search", placeholder: "Filter fields", ariaLabel: "Filter fields" });
  const expand = make("button", { type: "button" }, "Expand all");
  const folds = [...tree.querySelectorAll("details")];
  for (const fold of tree.querySelectorAll<HTMLDetailsElement>(":scope > li > details")) fold.open = true;
  expand.addEventListener("click", () => {
    const opens = expand.textContent === "Expand all";
    for (const fold of folds) fold.open = opens;
    expand.textContent = opens ? "Collapse all" : "Expand all";
  });
  filter.addEventListener("input", () => {
    const wanted = filter.value.trim().toLowerCase();
    for (const item of tree.querySelectorAll("li"))
      item.hidden = ![...item.querySelectorAll(".outline-name")].some(({ textContent }) =>
        textContent?.toLowerCase().includes(wanted),
      );
    if (wanted) for (const fold of folds) fold.open = true;
  });
  fields.prepend(make("nav", { className: "outline", ariaLabel: "Outline" }, make("div", {}, filter, expand), tree));
}

function buildList(holder: Element): HTMLElement {
  const own = [...holder.querySelectorAll(".field[id]")].filter(
    (field) => (field.parentElement?.closest(".field[id], [data-outline]") ?? holder) === holder,
  );
  const items = own.map((field) => {
    const textOf = (selector: string): string =>
      field.querySelector(`:scope > .field-head ${selector}`)?.textContent ?? "";
    const name = make("a", { className: "outline-name", href: `#${field.id}` }, textOf(".field-name"));
    const notes = [textOf(".type"), textOf(".mark.strong"), textOf(".since")].filter(Boolean).join(" · ");
    const [below, note] = [buildList(field), make("small", {}, notes)];
    if (below.children.length === 0) return make("li", {}, name, note);
    const count = `${below.children.length} ${below.children.length === 1 ? "field" : "fields"}`;
    return make(
      "li",
      {},
      name,
      note,
      make("details", {}, make("summary", { ariaLabel: `${count} of ${name.textContent}` }), below),
    );
  });
  return make("ul", {}, ...items);
}
