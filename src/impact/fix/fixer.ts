import type { Spelling } from "../form.ts";
import type { Edit } from "../hit.ts";
import type { Context } from "../resolve/meaning.ts";

export interface Fixer extends Context {
  codeOf(file: string): string;
  /** The file holds more than code, and the rest may use the code's variables. */
  isEmbedded(file: string): boolean;
}

export const WORD = /^[A-Za-z_$][\w$]*$/;

/** Writes one name for another, and keeps any variable that shares the word. */
export function respell(
  { codeOf }: Fixer,
  path: string,
  spelling: Spelling | undefined,
  old: string,
  name: string | undefined,
): Edit[] | undefined {
  if (!spelling || name === undefined || name === old || !WORD.test(name)) return undefined;
  const { start, end, shared } = spelling;
  if (codeOf(path).slice(start, end) !== old) return undefined;
  return [{ path, start, end, text: shared ? `${name}${shared === "key" ? ":" : " as"} ${old}` : name }];
}
