// The scripts of a Vue, Svelte or Astro component. Its template is not read.
import type { Code } from "../../../impact/frontend.ts";

export const COMPONENTS = /\.(vue|svelte|astro)$/i;

const FRONT_MATTER = /^\s*---[^\S\n]*\n([\s\S]*?)^---/dgmy;
/** A comment comes first, so that a script in one is passed over. An attribute's value may hold a `>`. */
const SCRIPT = /<!--[\s\S]*?-->|<script\b((?:"[^"]*"|'[^']*'|[^"'>])*)(?<!\/)>([\s\S]*?)<\/script\s*>/dgi;

/** All else is blanked, so lines and offsets stay. */
export function readScripts(file: string, text: string): Code {
  const [head] = /\.astro$/i.test(file) ? text.matchAll(FRONT_MATTER) : [];
  const scripts = [...text.matchAll(SCRIPT)]
    .filter(
      ({ index, 1: attributes = "" }) =>
        index >= (head?.[0].length ?? 0) && !/\btype=\S*(json|importmap)/.test(attributes),
    )
    .map(({ indices }) => indices?.[2]);
  let code = "";
  for (const [start, end] of [head?.indices?.[1], ...scripts].filter((span) => span !== undefined))
    code += text.slice(code.length, start).replace(/[^\n]/g, " ") + text.slice(start, end);
  return { text: code, locate: (offset) => offset };
}
