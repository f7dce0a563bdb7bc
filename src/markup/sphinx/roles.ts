// The roles of Sphinx, for reStructuredText and MyST alike.
import { element, inlineCode, link, text } from "../build.ts";
import { type Context, count, warn } from "../context.ts";
import type { Line } from "../lines.ts";
import type { CrossReference, Inline } from "../nodes.ts";

interface RoleUse {
  name: string;
  content: string;
  /** The two parts of `title <target>`. */
  title?: string;
  target: string;
  at: Line;
  context: Context;
}

type Role = (use: RoleUse) => Inline[];

export function splitTitle(content: string): { title?: string; target: string } {
  const open = content.endsWith(">") ? content.lastIndexOf("<") : -1;
  if (open < 0 || content[open - 1] === "\\") return { target: content };
  return { title: content.slice(0, open).trim() || undefined, target: content.slice(open + 1, -1) };
}

export function normalizeName(name: string): string {
  return name.trim().replace(/\s+/g, " ").toLowerCase();
}

const symbol: Role = ({ name, title, target, context }) => {
  const path = target.replace(/^[~!]+/, "").replace(/\(\)$/, "");
  const short = /^!?~/.test(target) ? path.slice(path.lastIndexOf(".") + 1) : path.replace(/^\./, "");
  const shown = inlineCode(
    title ?? (/^(?:func|meth)$/.test(name) ? `${short}()` : name === "deco" ? `@${short}` : short),
  );
  if (target.startsWith("!")) return [shown];
  const kind = name === "any" ? "any" : "symbol";
  return [
    { type: "reference", kind, role: name, target: path, titled: !!title, scope: context.scope, children: [shown] },
  ];
};

function reference(kind: CrossReference["kind"], target: string, title: string | undefined, shown = target): Inline {
  return { type: "reference", kind, target, titled: !!title, children: [text(title ?? shown)] };
}

function named(kind: CrossReference["kind"], normalize = (target: string) => target): Role {
  return ({ title, target }) =>
    target.startsWith("!") ? [text(title ?? target.slice(1))] : [reference(kind, normalize(target), title, target)];
}

/** sphinx-issues takes several numbers in one role. */
function tracked(kind: CrossReference["kind"], show: (target: string) => string): Role {
  return ({ title, target }) =>
    target.split(",").flatMap((part, index) => {
      const name = part.trim().replace(/^[#@]/, "");
      return [...(index ? [text(", ")] : []), reference(kind, name, title, show(name))];
    });
}

function external(toUrl: (name: string) => string, prefix = ""): Role {
  return ({ title, target }) => {
    const [name = "", fragment] = target.split("#");
    return [link(toUrl(name) + (fragment ? `#${fragment}` : ""), [text(title ?? prefix + name)])];
  };
}

function tagged(tag: string): Role {
  return ({ content }) => [element(tag, [text(content)])];
}

export function substitute(name: string, at: Line, context: Context): Inline[] {
  const { substitutions } = context.document;
  const make = substitutions.get(name) ?? substitutions.get(name.toLowerCase());
  // Substitutions may use each other, in a circle too.
  if (make && count(context, "substitutions") < 10_000 && !context.including.includes(`|${name}`))
    return make({ ...context, including: [...context.including, `|${name}`] });
  warn(context, at, `The substitution "${name}" has no value, so its name is shown.`);
  return [text(name)];
}

const numbered = (name: string): string => (/^\d+$/.test(name) ? `#${name}` : name);

const TABLE: [names: string, role: Role][] = [
  ["func meth class exc attr data const mod obj type deco any", symbol],
  ["ref numref", named("label", normalizeName)],
  ["term", named("term", normalizeName)],
  ["doc", named("page")],
  ["download", named("download")],
  ["issue bug gh gh-issue ghissue ticket", tracked("issue", numbered)],
  ["pr pull ghpull gh-pr", tracked("pull", numbered)],
  ["commit", tracked("commit", (name) => name.replace(/([\da-f]{7})[\da-f]{1,57}$/, "$1"))],
  ["user ghuser", tracked("user", (name) => `@${name}`)],
  ["pep", external((name) => `https://peps.python.org/pep-${name.padStart(4, "0")}/`, "PEP ")],
  ["rfc", external((name) => `https://datatracker.ietf.org/doc/html/rfc${name}.html`, "RFC ")],
  ["cve", external((name) => `https://www.cve.org/CVERecord?id=CVE-${name.replace(/^CVE-/, "")}`, "CVE ")],
  ["cwe", external((name) => `https://cwe.mitre.org/data/definitions/${name}.html`, "CWE ")],
  ["ghsa", external((name) => `https://github.com/advisories/GHSA-${name.replace(/^GHSA-/, "")}`, "GHSA-")],
  ["pypi", external((name) => `https://pypi.org/project/${name}/`)],
  ["code literal regexp", ({ content }) => [inlineCode(content)]],
  ["file samp", ({ content }) => [inlineCode(content.replace(/\{([^{}]*)\}/g, "$1"))]],
  [
    "command program envvar option keyword token makevar mimetype mailheader manpage confval",
    ({ title, target }) => [inlineCode(title ?? target)],
  ],
  ["emphasis dfn title-reference title t", ({ content }) => [{ type: "emphasis", children: [text(content)] }]],
  ["strong", ({ content }) => [{ type: "strong", children: [text(content)] }]],
  ["guilabel menuselection", ({ content }) => [{ type: "strong", children: [text(toLabel(content))] }]],
  ["kbd", tagged("kbd")],
  ["sub subscript", tagged("sub")],
  ["sup superscript", tagged("sup")],
  ["math", ({ content }) => [{ type: "inlineMath", value: content }]],
  ["index span eq", ({ title, target }) => [text(title ?? target)]],
  ["raw", ({ content }) => [{ type: "html", value: content }]],
  ["sub-ref", ({ content, at, context }) => substitute(content, at, context)],
  [
    "abbr abbreviation",
    ({ content }) => {
      const [, short = content, title] = /^([^(]*)\((.*)\)$/.exec(content) ?? [];
      return [element("abbr", [text(short.trim())], title ? { title } : {})];
    },
  ],
];

const ROLES = new Map(TABLE.flatMap(([names, role]) => names.split(" ").map((name) => [name, role] as const)));

function toLabel(content: string): string {
  return content.replaceAll("-->", "‣").replace(/&(?=\S)(&?)/g, "$1");
}

export function readRole(written: string, raw: string, at: Line, context: Context): Inline[] {
  const [prefix = "", inventory] = /^external(?:\+([^:]+))?:/.exec(written) ?? [];
  const own = written.slice(prefix.length).toLowerCase();
  const name = (context.document.roles.get(own) ?? own).replace(/^(?:py|std):/, "");
  const content = raw.replace(/\s+/g, " ");
  const use = { name, content, ...splitTitle(content), at, context };
  const role = ROLES.get(name);
  if (role) return role(use).map((node) => (inventory && node.type === "reference" ? { ...node, inventory } : node));
  // Another language's domain names a symbol that no reference of ours has.
  if (!/^(?:c|cpp|js|rst):/.test(name))
    warn(context, at, `The role "${written}" is unknown, so its text is shown as code.`);
  return [inlineCode(use.title ?? use.target.replace(/^[~!]/, ""))];
}
