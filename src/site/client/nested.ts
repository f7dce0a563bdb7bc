// A field's type opens in place. The rows come from that type's own page, so they nest to any depth.
import { keepVersion, pageAt } from "./renderings.ts";

/** The release being read, if not the current one, and the pages that it applies to. */
export interface Reading {
  root: string;
  version: string | undefined;
}

/** `side` is that of the outermost row: within an input, a type shows its inputs. */
export function offerNested(within: ParentNode, reading: Reading, side?: string): void {
  for (const row of within.querySelectorAll<HTMLElement>(".field")) {
    const links = row.querySelectorAll<HTMLAnchorElement>(":scope > .field-head a[data-opens]");
    for (const link of new Map([...links].map((one) => [one.pathname, one])).values()) {
      const details = document.createElement("details");
      const summary = document.createElement("summary");
      const rows = document.createElement("div");
      const name = document.createElement("code");
      name.textContent = link.textContent;
      summary.append(`${link.dataset.opens} of `, name);
      details.className = "nested";
      details.append(summary, rows);
      details.addEventListener("toggle", () => {
        if (details.open && !rows.childElementCount) void fill(rows, link.pathname, reading, side ?? sideOf(row));
      });
      row.insertBefore(details, row.querySelector(":scope > .example"));
      // Rows that arrive late would push away what a link led to.
      details.open = row.dataset.unfolds !== undefined && !location.hash && links.length === 1;
    }
  }
}

function sideOf(row: HTMLElement): string {
  return row.closest<HTMLElement>("[data-side]")?.dataset.side?.split(" ")[0] ?? "input";
}

async function fill(rows: HTMLElement, path: string, reading: Reading, side: string): Promise<void> {
  rows.textContent = "Loading…";
  const version = path.startsWith(reading.root) ? reading.version : undefined;
  const page = await pageAt(path, version).catch(() => undefined);
  if (!page) {
    rows.textContent = "It could not be loaded. Close this and open it again, or follow the type's link.";
    return;
  }
  const ofSide = page.querySelectorAll(`section[data-side~="${side}"] > .field`);
  const found = ofSide.length > 0 ? ofSide : page.querySelectorAll("section[data-side] > .field");
  rows.replaceChildren(...(found.length > 0 ? found : ["It has none of its own."]));
  for (const element of rows.querySelectorAll("[id]")) element.removeAttribute("id");
  for (const link of rows.querySelectorAll("a[href^='#']")) link.setAttribute("href", path + link.getAttribute("href"));
  keepVersion(rows, reading.root, reading.version);
  offerNested(rows, reading, side);
}
