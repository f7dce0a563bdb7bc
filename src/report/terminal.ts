/** Control characters other than the tab and the newline, and the marks that reorder text around them. */
const CONTROLS = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Text that a terminal, or a browser, shows and does not obey. */
export function terminalSafe(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
