import { type Rendering, renderingIn, VERSIONS_FILE } from "./versions-file.ts";

const loads = new Map<string, Promise<string>>();

function load(url: string): Promise<string> {
  const known = loads.get(url);
  if (known) return known;
  const text = fetch(url).then((response) => (response.ok ? response.text() : Promise.reject(response.status)));
  loads.set(url, text);
  // So that the next try asks again.
  text.catch(() => loads.delete(url));
  return text;
}

/** The page at `path` as a release had it. */
export async function loadRendering(path: string, version: string): Promise<Rendering> {
  const rendering = renderingIn(
    JSON.parse(await load(path.replace(/\/?(index\.html)?$/, `/${VERSIONS_FILE}`))),
    version,
  );
  if (!rendering) throw new Error(`${path} has no version ${version}`);
  return rendering;
}

/** A page of the reference, as it is or as a release had it. */
export async function pageAt(path: string, version: string | undefined): Promise<Document> {
  const html = version === undefined ? await load(path) : (await loadRendering(path, version)).main;
  return new DOMParser().parseFromString(html, "text/html");
}

/** Makes the links to pages under `root` ask for a version, or for none. One that names its own is left alone. */
export function keepVersion(within: ParentNode, root: string, version: string | undefined): void {
  for (const link of within.querySelectorAll<HTMLAnchorElement>("a[href^='/']")) {
    if (!link.pathname.startsWith(root) || (link.search && !link.hasAttribute("data-kept"))) continue;
    const search = version === undefined ? "" : `?v=${encodeURIComponent(version)}`;
    link.setAttribute("href", link.pathname + search + link.hash);
    link.toggleAttribute("data-kept", version !== undefined);
  }
}
