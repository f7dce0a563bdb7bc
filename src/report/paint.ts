import { terminalSafe } from "./terminal.ts";

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 } as const;

export type Style = keyof typeof STYLES;

export type Paint = (style: Style, text: string) => string;

export function painter(colour: boolean): Paint {
  return (style, text) => (colour ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text);
}

/** A newline in a name could pass for a line of the report. */
export function line(text: string): string {
  return terminalSafe(text).replaceAll("\n", " ");
}
