const SCOPED = /^@([^/\s]+)\/([^/\s]+)$/;

/**
 * The name of a package's folder and URL: PEP 503's normal form, with anything unsafe in a path made a dash. That form
 * never has two dashes in a row, so they can stand between an npm scope and its name: `@acme/shop` is `acme--shop`.
 */
export function packageSlug(name: string): string {
  const [, scope, rest] = SCOPED.exec(name.toLowerCase()) ?? [];
  if (scope && rest) return `${escaped(scope)}--${escaped(rest)}`;
  return name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
}

export function isScoped(name: string): boolean {
  return SCOPED.test(name);
}

/** Writes all but letters, digits and lone inner dashes as `~` and a byte in hex, so that no two names share a result. */
function escaped(part: string): string {
  const hex = (byte: number): string => `~${byte.toString(16).padStart(2, "0")}`;
  return part.replace(/[^a-z\d-]|(?<![a-z\d])-|-(?![a-z\d])/gu, (character) =>
    [...new TextEncoder().encode(character)].map(hex).join(""),
  );
}
