import { createScanner } from "jsonc-parser";
import { DEEPEST, nestsPast, pastLimit } from "../model/limits.ts";

/** Refuses JSON, sound or not, that nests so deep that what walks it would run out of stack. */
export function checkBrackets(text: string, shown: string): void {
  const scanner = createScanner(text, true);
  for (let depth = 0; scanner.getPosition() < text.length; ) {
    scanner.scan();
    const mark = text[scanner.getTokenOffset()];
    if (mark === "]" || mark === "}") depth = Math.max(depth - 1, 0);
    if ((mark === "[" || mark === "{") && ++depth > DEEPEST.data) throw pastLimit(shown, nestsPast(DEEPEST.data));
  }
}
