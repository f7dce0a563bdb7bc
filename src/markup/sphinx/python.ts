// The Python domain and autodoc.
import { type Context, parseBlocks } from "../context.ts";
import { joinLines, type Line } from "../lines.ts";
import type { Block, NameScope } from "../nodes.ts";
import type { DirectiveReader, DirectiveTable } from "./directive.ts";

function parseWithin(scope: NameScope, lines: readonly Line[], context: Context): Block[] {
  const outer = context.document.scope;
  context.document.scope = scope;
  const blocks = parseBlocks(lines, context);
  context.document.scope = outer;
  return blocks;
}

const isClass = (kind: string): boolean => kind === "class" || kind === "exception";
const isUnlisted = (options: object): boolean => "noindex" in options || "no-index" in options;

const declare: DirectiveReader = ({ name: kind, lead, argument, options, body }, context) => {
  const { scope } = context.document;
  const module = options.module ?? scope.module;
  const own = /^(?:async )?([\w.]*)/.exec(argument)?.[1] ?? "";
  const path = scope.class && !own.startsWith(`${scope.class}.`) ? `${scope.class}.${own}` : own;
  const name = module ? `${module}.${path}` : path;
  const owner = isClass(kind) ? path : path.slice(0, Math.max(0, path.lastIndexOf("."))) || undefined;
  const children = parseWithin({ module, class: owner }, body, context);
  const id = isUnlisted(options) ? undefined : name;
  return [{ type: "declaration", kind, name, id, signatures: splitSignatures(lead), options, children }];
};

/** Something that is described like a symbol but is none of Python's. */
export const describe: DirectiveReader = ({ name: kind, lead, argument, options, body }, context) => [
  {
    type: "declaration",
    kind,
    name: argument,
    id: kind === "envvar" || kind === "confval" ? `${kind}-${argument}` : undefined,
    signatures: splitSignatures(lead),
    options,
    children: parseBlocks(body, context),
  },
];

function splitSignatures(lead: readonly Line[]): string[] {
  return joinLines(lead)
    .replace(/\\\n */g, "")
    .replace(/,\n */g, ", ")
    .split("\n")
    .map((signature) => signature.trim());
}

const embed: DirectiveReader = ({ name, argument, options, body }, context) => {
  const kind = name.slice("auto".length);
  const [, path = "", signature] = /^([^( ]*) ?(\(.*)?/.exec(argument) ?? [];
  const target = path.replace("::", ".");
  const { scope } = context.document;
  if (kind === "module") context.document.scope = { module: target };
  const own = scope.module && target.startsWith(`${scope.module}.`) ? target.slice(scope.module.length + 1) : target;
  const children = parseWithin(isClass(kind) ? { ...scope, class: own } : context.document.scope, body, context);
  return [{ type: "embed", target, kind, signature, scope, options, children }];
};

const setModule: DirectiveReader = ({ name, argument, options, body }, context) => {
  context.document.scope = argument === "None" ? {} : { module: argument };
  if (name === "currentmodule" || isUnlisted(options)) return parseBlocks(body, context);
  return [{ type: "anchor", kind: "module", name: argument, id: `module-${argument}` }, ...parseBlocks(body, context)];
};

const summarize: DirectiveReader = ({ lead, body, options }, { document: { scope } }) =>
  [...lead, ...body]
    .filter(({ text }) => /^~?[\w.]+$/.test(text))
    .map(({ text }) => ({
      type: "embed",
      kind: "summary",
      target: text.replace("~", ""),
      scope,
      options,
      children: [],
    }));

export const PYTHON_DIRECTIVES: DirectiveTable = [
  ["module currentmodule", setModule],
  [
    "function class exception method classmethod staticmethod attribute property data type decorator decoratormethod",
    declare,
  ],
  [
    "automodule autoclass autoexception autofunction autodecorator automethod autoattribute autoproperty autodata",
    embed,
  ],
  ["autosummary", summarize],
  ["describe object option cmdoption envvar confval", describe],
];
