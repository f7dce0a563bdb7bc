import { GONE, type Result } from "../search/format.ts";
import type { TextHit } from "./find.ts";
import { make } from "./make.ts";

export function nameOption(base: string, { kind, name, owner, label, path, mark, rank }: Result): HTMLElement {
  const tone = rank >= GONE || mark === "breaking" ? "danger" : mark?.match(/^(deprecated|caution)$/) ? "warning" : "";
  return option(
    base + path,
    make("strong", kind === "symbol" || kind === "member" ? { className: "code" } : {}, name),
    ...(mark ? [" ", make("span", { className: `mark ${tone}` }, mark)] : []),
    " ",
    make("small", {}, owner ? `${label} ${kind === "member" || label === "release" ? "of" : "in"} ${owner}` : label),
  );
}

export function textOption(base: string, { title, context, path, excerpt }: TextHit): HTMLElement {
  // Only words and marks are taken from an excerpt, whatever else it holds.
  const words = [...new DOMParser().parseFromString(excerpt, "text/html").body.childNodes].map((node) =>
    node.nodeName === "MARK" ? make("mark", {}, node.textContent ?? "") : (node.textContent ?? ""),
  );
  // The browser scrolls to these words, and opens any fold around them.
  const found = words.find((word) => typeof word !== "string")?.textContent?.match(/[\p{L}\p{N}_]+/u)?.[0];
  return option(
    `${base}${path}${found ? `#:~:text=${encodeURIComponent(found)}` : ""}`,
    make("strong", {}, title),
    " ",
    make("small", {}, context),
    make("p", {}, ...words),
  );
}

/** A heading and its options. The last asks for more of them, where there are any. */
export function optionGroup(title: string, options: HTMLElement[], more?: () => void): HTMLElement[] {
  const last = make("div", { role: "option", className: "more" }, "Show more");
  if (more) last.addEventListener("click", more);
  const heading = make("p", { className: "label", ariaHidden: "true" }, title);
  const all = more ? [...options, last] : options;
  return all.length ? [make("div", { role: "group", ariaLabel: title }, heading, ...all)] : [];
}

/** A real link, so that it can be opened in a new tab. The focus stays in the field. */
function option(href: string, ...children: (Node | string)[]): HTMLElement {
  return make("a", { role: "option", href, tabIndex: -1 }, ...children);
}
