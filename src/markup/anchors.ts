// Heading ids as each generator makes them, so that links from elsewhere keep working.
import Slugger, { slug } from "github-slugger";
import type { Heading, Nodes, Root } from "mdast";
import { plainText } from "./build.ts";
import type { Syntax } from "./context.ts";
import type { Anchor } from "./nodes.ts";

/** Something on the page that a link or reference can name. */
export interface Target {
  kind: "heading" | "symbol" | Anchor["kind"];
  /** What references call it. For a heading that is its id, but in MyST its slug as on GitHub. */
  name: string;
  id: string;
  title?: string;
}

/** docutils' `make_id`. */
export function toDocutilsId(name: string): string {
  const spelled = name.toLowerCase().replace(/[ßæœøđłı]/g, (letter) => SPELLED[letter] ?? "");
  return toAscii(spelled)
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^[-0-9]+|-$/g, "");
}

const SPELLED: Record<string, string> = { ß: "sz", æ: "ae", œ: "oe", ø: "o", đ: "d", ł: "l", ı: "i" };

function toAscii(name: string): string {
  return name.normalize("NFKD").replace(/[^\p{ASCII}]/gu, "");
}

function toPythonMarkdownId(title: string): string {
  return toAscii(title)
    .replace(/[^\w\s-]/g, "")
    .trim()
    .toLowerCase()
    .replace(/[-\s]+/g, "-");
}

function toVitePressId(title: string): string {
  return title
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[\s~`!@#$%^&*()\-_+=[\]{}|\\;:"'“”‘’<>,.?/]+/g, "-")
    .replace(/^-|-$/g, "")
    .replace(/^\d/, "_$&")
    .toLowerCase();
}

function createNamer(syntax: Syntax, taken: Set<string>): (title: string) => string {
  const counts = new Map<string, number>();
  const numbered = (stem: string, after = 0): string => {
    let number = Math.max(after, counts.get(stem) ?? 0);
    while (taken.has(stem + ++number));
    counts.set(stem, number);
    return stem + number;
  };
  const isFree = (id: string): boolean => id !== "" && !taken.has(id);
  return (title) => {
    if (syntax === "rst" || syntax === "myst")
      return isFree(toDocutilsId(title)) ? toDocutilsId(title) : numbered("id");
    if (syntax === "mkdocs") {
      const id = toPythonMarkdownId(title);
      const [, stem = id, number = 0] = /^(.*)_(\d{1,9})$/.exec(id) ?? [];
      return isFree(id) ? id : numbered(`${stem}_`, Number(number));
    }
    const id = syntax === "vitepress" ? toVitePressId(title) : slug(title);
    return isFree(id) ? id : numbered(`${id}-`);
  };
}

/** Gives every heading its id, and lists what can be linked to. */
export function assignIds(tree: Root, syntax: Syntax): Target[] {
  const nodes = flatten(tree, []);
  const given = (node: Nodes): string[] => (node.type === "heading" && node.id ? [node.id] : []);
  const taken = new Set(nodes.flatMap(given));
  const name = createNamer(syntax, taken);
  const slugger = new Slugger();
  const titleOf = (heading: Heading): string => plainText(heading).trim();
  const targets: Target[] = [];
  let labels: Target[] = [];
  for (const node of nodes) {
    if (node.type === "anchor") {
      if (!node.id || taken.has(node.id)) node.id = name("");
      taken.add(node.id);
      const target = { kind: node.kind, name: node.name, id: node.id };
      targets.push(target);
      if (node.kind === "label") labels.push(target);
      continue;
    }
    if (node.type === "heading") {
      const title = titleOf(node);
      node.id ??= name(title);
      taken.add(node.id);
      for (const label of labels) label.title = title;
      targets.push({ kind: "heading", name: syntax === "myst" ? slugger.slug(title) : node.id, id: node.id, title });
    } else if (node.type === "declaration" && node.id) targets.push({ kind: "symbol", name: node.name, id: node.id });
    else if (node.data?.attributes?.id)
      targets.push({ kind: "label", name: node.data.attributes.id, id: node.data.attributes.id });
    labels = [];
  }
  return targets;
}

export function flatten(node: Nodes, into: Nodes[]): Nodes[] {
  into.push(node);
  if ("children" in node) for (const child of node.children) flatten(child, into);
  return into;
}
