/** Markup that is safe to put in a page as it stands. Only the modules of this folder make it. */
export type Html = string & { readonly safe: unique symbol };

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** For the content of an element, not for an attribute. */
export function escapeText(text: string): string {
  return text.replace(/[&<>]/g, (character) => ENTITIES[character] ?? "");
}

/** Whether a link from a package leads to a page elsewhere. Any other is a script, or dead on this site. */
export function isOutsideUrl(url: string): boolean {
  return /^(https?:\/\/|mailto:)/i.test(url) && URL.canParse(url);
}
