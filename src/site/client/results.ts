import { GONE, type Result } from "../search/format.ts";
import type { TextHit } from "./find.ts";

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function nameOption(base: string, { kind, name, owner, label, path, mark, rank }: Result): HTMLElement {
  const tone = rank >= GONE || mark === "breaking" ? "danger" : mark?.match(/^(deprecated|caution)$/) ? "warning" : "";
  return option(
    base + path,
    make("strong", kind === "symbol" || kind === "member" ? { class: "code" } : {}, name),
    ...(mark ? [" ", make("span", { class: `mark ${tone}` }, mark)] : []),
    " ",
    make("small", {}, owner ? `${label} ${kind === "member" || label === "release" ? "of" : "in"} ${owner}` : label),
  );
}

export function textOption(base: string, { title, context, path, excerpt }: TextHit): HTMLElement {
  // Only words and marks are taken from an excerpt, whatever else it holds.
  const words = [...new DOMParser().parseFromString(excerpt, "text/html").body.childNodes].map((node) =>
    node.nodeName === "MARK" ? make("mark", {}, node.textContent ?? "") : (node.textContent ?? ""),
  );
  return option(base + path, make("strong", {}, title), " ", make("small", {}, context), make("p", {}, ...words));
}

/** A heading and its options. The last asks for more of them, where there are any. */
export function optionGroup(title: string, options: HTMLElement[], more?: () => void): HTMLElement[] {
  const last = make("div", { role: "option", class: "more" }, "Show more");
  if (more) last.addEventListener("click", more);
  const heading = make("p", { class: "label", "aria-hidden": "true" }, title);
  const all = more ? [...options, last] : options;
  return all.length ? [make("div", { role: "group", "aria-label": title }, heading, ...all)] : [];
}

/** A real link, so that it can be opened in a new tab. The focus stays in the field. */
function option(href: string, ...children: (Node | string)[]): HTMLElement {
  return make("a", { role: "option", href, tabindex: "-1" }, ...children);
}
