import { endOfFence, splitLines } from "../../../../model/prose.ts";
import { withLineFeeds } from "../../../../system/text.ts";
import { computeMargin, dedent, withoutBlankEnds } from "./lines.ts";

const SITE_MARKER = /\{\{% [^%\n]{0,200}%\}\}|<!-- ?(?:Start|End) PulumiCodeChooser ?-->/g;
const SPELLINGS = /<span( pulumi-lang-[^<>]{1,2000})>([^<]{0,500})<\/span>/g;

/** A docstring's lines without their margin (PEP 257), and without marks that are meant for other tools. */
export function cleanLines(raw: string): string[] {
  // click cuts a command's help at `\f`; what follows is still documentation. Raw strings spell both marks out.
  const text = withLineFeeds(raw)
    .replace(/^([ \t]*)\\([bf])$/gm, (_, lead, letter) => (letter === "b" ? `${lead}\b` : ""))
    .replaceAll("\f", "");
  const [first = "", ...rest] = splitLines(text);
  let margin = computeMargin(rest);
  // Under an opening line such as `Args:` all may be indented, and then only the closing quotes show the margin.
  const closing = text.slice(text.lastIndexOf("\n") + 1);
  if (first.endsWith(":") && closing.trim() === "") margin = Math.min(margin, closing.replaceAll("\t", "    ").length);
  const lines = [first.trimStart(), ...dedent(rest, margin)];
  return withoutBlankEnds(/\{\{%|PulumiCodeChooser|pulumi-lang-/.test(text) ? withoutSiteMarkers(lines) : lines);
}

function withoutSiteMarkers(lines: readonly string[]): string[] {
  const kept: string[] = [];
  let fenceEnd = 0;
  lines.forEach((line, index) => {
    if (index >= fenceEnd) fenceEnd = endOfFence(lines, index);
    const bare = line
      .replace(SITE_MARKER, "")
      .replace(
        SPELLINGS,
        (_, spellings: string, text: string) => /pulumi-lang-python="([^"]*)"/.exec(spellings)?.[1] ?? text,
      )
      .trimEnd();
    if (index < fenceEnd) kept.push(line);
    else if (bare || (!line && kept.at(-1))) kept.push(bare);
  });
  return kept;
}
