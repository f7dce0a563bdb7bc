// All that a page loads at first. It reads just as well without it.
import "./contents.ts";
import { offerCopies } from "./copy.ts";
import "./frame.ts";
import { offerLanguages } from "./languages.ts";
import "./reference.ts";
import "./unfold.ts";

offerLanguages(document);
offerCopies(document);

const diagrams = document.querySelector<HTMLElement>("[data-diagrams]")?.dataset.diagrams;
if (diagrams) void import("./diagrams.ts").then(({ drawDiagrams }) => drawDiagrams(diagrams));

const button = document.querySelector<HTMLButtonElement>("#search-button");

/** What is typed between the shortcut and the arrival of the dialog. */
let early: string | undefined;

async function search(): Promise<void> {
  early ??= "";
  try {
    const { openSearch } = await import("./dialog.ts");
    openSearch({ base: button?.dataset.base ?? "/", index: button?.dataset.index ?? "/" }, early ?? "");
  } finally {
    early = undefined;
  }
}

if (button) button.hidden = false;
button?.addEventListener("click", search);

document.addEventListener("keydown", (event) => {
  const command = event.ctrlKey || event.metaKey;
  if (early !== undefined && !command && (event.key.length === 1 || /^(Backspace|Enter)$/.test(event.key))) {
    early = event.key === "Backspace" ? early.slice(0, -1) : early + (event.key === "Enter" ? "\n" : event.key);
    event.preventDefault();
    return;
  }
  const typing = event.target instanceof Element && event.target.matches("input, textarea");
  if (event.altKey || !(command ? event.key === "k" : event.key === "/" && !typing)) return;
  event.preventDefault();
  void search();
});

const diff = document.querySelector<HTMLElement>("#file-diff");
if (diff) void import("./diff-page.ts").then(({ startDiff }) => startDiff(diff));

const guide = document.querySelector<HTMLElement>("#upgrade");
if (guide) void import("./upgrade.ts").then(({ openGuide }) => openGuide(guide));

const sidebar = document.querySelector<HTMLElement>(".sidebar");
const current = sidebar?.querySelector<HTMLElement>("[aria-current]");
if (sidebar && current) sidebar.scrollTop = current.offsetTop - sidebar.clientHeight / 2;
