/** Control characters other than the tab and the newline, and the marks that reorder text around them. */
const CONTROLS = /[^\t\n -~\u00a0-\u2029\u202f-\u2065\u206a-\uffff]/g;

/** Text that a terminal, or a browser, shows and does not obey. */
export function terminalSafe(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
