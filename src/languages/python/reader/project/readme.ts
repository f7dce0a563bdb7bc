import type { Files } from "../../../../model/release.ts";
import { looksLikeMarkdown, looksLikeRst, rstToMarkdown } from "../docstrings/document.ts";
import { fenced } from "../docstrings/markdown.ts";
import { type Readme, readmeAt } from "./declared.ts";

const ENDINGS = [".md", ".markdown", ".rst", ".txt", ""];

/** The project's description as Markdown: the one that it declares, or else the README beside its code. */
export function readReadme(files: Files, declared: Readme | undefined): string | undefined {
  const readme = declared ?? readmeAt(files, readmePaths(files).slice(0, 1));
  const text = readme?.text.replace(/^\s*\n/, "").trimEnd();
  if (!text) return undefined;
  const format = readme?.format?.toLowerCase() ?? "";
  if (/markdown|\.md$/.test(format)) return text;
  if (format.startsWith("text/plain")) return fenced(text, "text");
  // The standard's default is reStructuredText, but many projects that state no format write Markdown.
  if (/x-rst|\.rst$/.test(format) || looksLikeRst(text)) return rstToMarkdown(text);
  if (looksLikeMarkdown(text)) return text;
  return format ? fenced(text, "text") : rstToMarkdown(text);
}

function readmePaths(files: Files): string[] {
  const paths = [...files.keys()].filter((path) => /^readme[^/]*$/i.test(path)).sort();
  return ENDINGS.flatMap((ending) => paths.filter((path) => path.toLowerCase() === `readme${ending}`));
}
