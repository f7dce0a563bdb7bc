// Examples in several languages become tabs. A choice holds for every example, and for the next page too.
import { recall, remember } from "./remembered.ts";

const KEY = "example language";

export function offerLanguages(within: ParentNode): void {
  for (const group of within.querySelectorAll<HTMLElement>(".language-tabs")) {
    // Markup that comes back from a string has tabs, but they are dead.
    group.querySelector(":scope > [role=tablist]")?.remove();
    const list = Object.assign(document.createElement("div"), { role: "tablist", ariaLabel: "Language" });
    const tabs = [...group.querySelectorAll(":scope > * > .language")].map(({ textContent, parentElement }) => {
      if (parentElement) Object.assign(parentElement, { role: "tabpanel", ariaLabel: textContent });
      return Object.assign(document.createElement("button"), { type: "button", role: "tab", textContent });
    });
    for (const [index, tab] of tabs.entries()) {
      tab.addEventListener("click", () => choose(tab));
      tab.addEventListener("keydown", (event) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        const next = step && tabs.at((index + step) % tabs.length);
        if (next) choose(next);
      });
    }
    list.append(...tabs);
    group.prepend(list);
    show(group, tabs[0]?.textContent);
    show(group, group.querySelector(":scope > .selected > .language")?.textContent);
    show(group, recall(KEY));
  }
}

function choose(tab: HTMLElement): void {
  const { top } = tab.getBoundingClientRect();
  for (const group of document.querySelectorAll(".language-tabs")) show(group, tab.textContent);
  // The examples above it have changed in height.
  scrollBy(0, tab.getBoundingClientRect().top - top);
  tab.focus();
  remember(KEY, tab.textContent ?? "");
}

/** A group that lacks the language stays as it is. */
function show(group: Element, language: string | null | undefined): void {
  const tabs = [...group.querySelectorAll<HTMLElement>(":scope > * > [role=tab]")];
  const chosen = tabs.findIndex((tab) => tab.textContent === language);
  if (chosen < 0) return;
  for (const [index, tab] of tabs.entries()) {
    tab.ariaSelected = String(index === chosen);
    tab.tabIndex = index === chosen ? 0 : -1;
  }
  for (const [index, panel] of [...group.querySelectorAll<HTMLElement>(":scope > [role=tabpanel]")].entries()) {
    panel.hidden = index !== chosen;
  }
}
