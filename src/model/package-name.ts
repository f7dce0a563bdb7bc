/** The name of a package's folder and URL: PEP 503's normal form, with anything unsafe in a path made a dash. */
export function packageSlug(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
}
