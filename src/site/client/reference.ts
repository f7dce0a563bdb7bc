// The version picker, nested types and copy buttons of a page of the reference.

import type { Picker } from "../views/versions.ts";
import { offerCopies } from "./copy.ts";
import { offerLanguages } from "./languages.ts";
import { offerNested } from "./nested.ts";
import { keepVersion, loadRendering } from "./renderings.ts";

function start(main: HTMLElement, select: HTMLSelectElement, status: HTMLElement): void {
  const { root, compare, shown, versions, patched }: Picker = JSON.parse(main.dataset.picker ?? "");
  const sidebar = document.querySelector<HTMLElement>(".sidebar");
  const namespace = sidebar?.querySelector<HTMLAnchorElement>(".sidebar-heading")?.pathname;
  const current = { main: main.innerHTML, sidebar: sidebar?.innerHTML ?? "" };
  const asked = (): string => new URLSearchParams(location.search).get("v") || shown;
  let showing: string | undefined;
  let wanted: string | undefined;
  let isStarted = false;

  function banner(version: string): (string | Node)[] {
    const link = (textContent: string, href: string): Node =>
      Object.assign(document.createElement("a"), { textContent, href });
    return [
      `This is the page as it was in ${version}. `,
      link(`Go to ${shown}, the current release`, `?v=${encodeURIComponent(shown)}${location.hash}`),
      ", or ",
      link("see what changes on the way", `${compare}?${new URLSearchParams({ from: version, to: shown })}`),
      ".",
    ];
  }

  function refusal(version: string): string {
    const why = patched.includes(version)
      ? `Only a patch of ${version} is stored, not its API.`
      : versions.includes(version)
        ? `${version} could not be loaded.`
        : `No release ${version} is stored.`;
    return `${why} This page shows ${shown}.`;
  }

  async function show(version: string): Promise<void> {
    wanted = version;
    main.ariaBusy = "true";
    const isOther = version !== shown && versions.includes(version);
    const [old, around] = await Promise.all(
      [location.pathname, namespace].map((path) =>
        isOther && path ? loadRendering(path, version).catch(() => undefined) : undefined,
      ),
    );
    if (wanted !== version) return;
    const next = old && version;
    const isFresh = next !== showing || !isStarted;
    isStarted = true;
    if (next !== showing) {
      const opened = [...main.querySelectorAll(".field[id] > .inline[open]")].map(
        (fold) => fold.parentElement?.id ?? "",
      );
      main.innerHTML = (old ?? current).main;
      for (const id of opened) document.getElementById(id)?.querySelector(":scope > .inline")?.setAttribute("open", "");
      if (sidebar) fillSidebar(sidebar, old && around?.sidebar, current.sidebar);
    }
    showing = next;
    select.value = showing ?? shown;
    status.replaceChildren(...(old ? banner(version) : version === shown ? [] : [refusal(version)]));
    document.querySelector(".top .package span")?.replaceChildren(showing ?? shown);
    keepVersion(document, root, showing);
    if (isFresh) {
      offerNested(main, { root, version: showing });
      if (main.querySelector("[data-outline]"))
        void import("./outline.ts").then(({ offerOutline }) => offerOutline(main));
      offerCopies(main);
      offerLanguages(main);
    }
    main.ariaBusy = null;
  }

  select.append(...versions.map((one) => new Option(one === shown ? `${one} (current)` : one, one)));
  if (versions.length > 0) select.closest("label")?.removeAttribute("hidden");
  select.addEventListener("change", () => {
    const search = select.value === shown ? "" : `?v=${encodeURIComponent(select.value)}`;
    history.pushState(null, "", location.pathname + search + location.hash);
    void show(select.value);
  });
  addEventListener("popstate", () => {
    if (asked() !== wanted) void show(asked());
  });
  void show(asked()).then(() => {
    // The browser looked for the anchor in markup that has since been replaced.
    if (showing && location.hash) location.replace(location.hash);
  });
}

function fillSidebar(sidebar: HTMLElement, old: string | undefined, current: string): void {
  const parsed = old ? new DOMParser().parseFromString(old, "text/html").querySelector(".sidebar") : undefined;
  sidebar.innerHTML = parsed?.innerHTML ?? current;
  for (const link of sidebar.querySelectorAll("a")) if (link.pathname === location.pathname) link.ariaCurrent = "page";
}

const main = document.querySelector<HTMLElement>(".reference");
const select = document.querySelector<HTMLSelectElement>(".picker select");
const status = document.querySelector<HTMLElement>(".reading");
if (main && select && status) start(main, select, status);
