import type { Root } from "hast";
import { visit } from "unist-util-visit";
import type { Writing } from "../../model/change.ts";
import { isSameVersion } from "../../notes/written/attach.ts";
import { parseTitle } from "../../notes/written/titles.ts";
import type { Scope } from "../catalog/links.ts";
import type { Html } from "../text/html.ts";
import { docstringTree, guideTree } from "../text/markdown.ts";
import { finishHtml } from "../text/render.ts";
import { isHeading, textOf } from "../text/tidy.ts";
import { bounded } from "./bounded.ts";
import { followNoteLinks } from "./notes.ts";

/** A note or a section of a changelog, with its highest headings at `level` and its names linked to the reference. */
export function writingHtml(scope: Scope, writing: Writing, level: number): Html {
  const isOwn = writing.kind === "note";
  const tree = isOwn ? noteTree(scope, writing) : docstringTree(bounded(writing.markdown));
  return finishHtml(tree, { author: isOwn ? "owner" : "package", level, resolve: scope.resolve, mentions: true });
}

function noteTree(scope: Scope, note: Writing): Root {
  const tree = guideTree(note.markdown);
  followNoteLinks(tree, note, scope);
  visit(tree, "element", ({ properties }) => {
    delete properties.id;
  });
  // The page's own title says the version already.
  const first = tree.children.find((child) => child.type === "element");
  const text = first && isHeading(first) ? textOf(first).trim().slice(0, 200) : "";
  const title = parseTitle(text);
  const repeats =
    title?.kind === "release" && isSameVersion(title.version, note.version) && text.endsWith(title.version);
  return repeats ? { ...tree, children: tree.children.filter((child) => child !== first) } : tree;
}
