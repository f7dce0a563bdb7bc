import { spawnSync } from "node:child_process";
import { readFragments } from "../../src/content/ingest/fragments.ts";
import { comparePatch } from "../../src/notes/entries/patch.ts";
import { parseDiff } from "../../src/sources/patches/index.ts";

export function gitDiff(cwd, before = "old", after = "new") {
  return spawnSync("git", ["diff", "--no-index", before, after], { cwd, encoding: "utf8" }).stdout;
}

export async function notesOfDiff(text) {
  const parsed = parseDiff(text);
  if (!parsed) return undefined;
  const fragments = await readFragments(parsed.patch, parsed.first);
  return comparePatch(null, null, { ...parsed.patch, from: null, first: parsed.first, fragments: () => fragments });
}

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** A sound patch as a page that was saved with the given kinds of damage. */
export function pageOf(text, { layout = "lines", chrome = false, lostBlanks = false, lostIndentation = false }) {
  const { files } = parseDiff(text).patch;
  const rowOf = ({ kind, text, old = "", new: next = "" }) => {
    const [marker, code] = [{ context: " ", added: "+", removed: "-" }[kind], lostIndentation ? text.trim() : text];
    if (layout === "cells")
      return [
        "|",
        old,
        kind === "context" ? next : "|",
        kind === "context" ? "" : next,
        kind === "context" ? "|" : marker,
        code,
        "|",
      ].filter((cell) => cell !== "");
    if (layout === "html")
      return [`<tr><td>${old}</td><td>${next}</td><td>${marker}</td><td>${escaped(code)}</td></tr>`];
    return lostBlanks && !text.trim() ? [] : [lostIndentation ? (marker + code).trim() : marker + code];
  };
  const body = files.flatMap(({ path, hunks }) => {
    const name = `{shop-1.0 → shop-1.1}/${path}${chrome ? " CHANGED Viewed" : ""}`;
    const rows = hunks.flatMap((hunk) => {
      const header = `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@ ${hunk.heading}`;
      return [
        layout === "html" ? `<tr><td colspan="4">${escaped(header)}</td></tr>` : header,
        ...hunk.lines.flatMap(rowOf),
      ];
    });
    return layout === "html" ? [`<h2>${name}</h2><table>`, ...rows, "</table>"] : ["", name, "", ...rows];
  });
  const top = chrome
    ? [
        "shop 1.0py3-none-any.whl → 1.1py3-none-any.whl",
        "Potentially problematic release.",
        `Files changed (${files.length}) hide show`,
      ]
    : [];
  return `${[...(layout === "html" ? ["<!doctype html>", ...top.map((line) => `<p>${line}</p>`)] : top), ...body].join("\n")}\n`;
}
