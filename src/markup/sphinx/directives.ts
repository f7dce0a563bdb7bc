// The directives of Sphinx and of its common extensions, for reStructuredText and MyST alike.
import { toDocutilsId } from "../anchors.ts";
import { admonition, caption, code, element, flow, groupTabs, paragraph, tab, text } from "../build.ts";
import { type Context, deferInline, parseBlocks, warn } from "../context.ts";
import { dedent, endOfIndented, joinLines, toSource, trimLines, withText } from "../lines.ts";
import type { Anchor, Block, DefinitionList, VersionNotice } from "../nodes.ts";
import { CODE_DIRECTIVES } from "./code.ts";
import { contentOf, type Directive, type DirectiveReader, type DirectiveTable, toNumber } from "./directive.ts";
import { FIGURE_DIRECTIVES } from "./figures.ts";
import { describe, PYTHON_DIRECTIVES } from "./python.ts";
import { normalizeName, splitTitle } from "./roles.ts";

export function label(name: string): Anchor {
  return { type: "anchor", kind: "label", name: normalizeName(name), id: toDocutilsId(name) };
}

const KINDS = "note warning tip hint important caution attention danger error seealso todo";

const notice: DirectiveReader = (directive, context) => {
  const { name, argument, options, at, body } = directive;
  const classes = (options.class ?? "").split(" ");
  const isTitled = !KINDS.split(" ").includes(name);
  const isFolded = /^(?:dropdown|collapse|toggle|details)$/.test(name);
  const fallback = isFolded ? "details" : name === "admonition" ? "note" : name;
  const kind = classes.find((each) => KINDS.split(" ").includes(each)) ?? fallback;
  const title = isTitled && argument ? caption(argument, at, context) : undefined;
  const node = admonition(kind, title, parseBlocks(isTitled ? body : contentOf(directive), context));
  if (isFolded || classes.includes("dropdown")) node.collapsed = !("open" in options);
  return [node];
};

function versionNotice(kind: VersionNotice["kind"]): DirectiveReader {
  return ({ at, lead: [first = at, ...more], body }, context) => {
    const [, version = "", rest = ""] = /^(\S*) *(.*)/.exec(first.text) ?? [];
    const lines = contentOf({ at, lead: [withText(first, rest), ...more], body });
    return [{ type: "versionNotice", kind, version, children: parseBlocks(lines, context) }];
  };
}

const toctree: DirectiveReader = (directive) => {
  const { options } = directive;
  const entries = contentOf(directive)
    .filter((line) => line.text)
    .map((line) => ({ ...splitTitle(line.text.trim()), line: line.number }));
  const flags = { hidden: "hidden" in options, glob: "glob" in options, reversed: "reversed" in options };
  return [{ type: "toctree", entries, caption: options.caption, maxDepth: toNumber(options.maxdepth), ...flags }];
};

const glossary: DirectiveReader = ({ body }, context) => {
  const list: DefinitionList = { type: "definitionList", children: [] };
  const source = toSource(body);
  for (let index = 0; index < body.length; ) {
    const line = body[index++];
    if (!line?.text || line.text.startsWith(".. ")) continue;
    const term = line.text.split(" : ")[0] ?? "";
    const id = `term-${term.replace(/[^\w.]+/g, "-").replace(/^-|-$/g, "")}`;
    const anchor: Anchor = { type: "anchor", kind: "term", name: normalizeName(term.replaceAll("`", "")), id };
    list.children.push({
      type: "definitionTerm",
      children: [anchor, element("dfn", deferInline([withText(line, term)], context))],
    });
    // MyST may write the meaning as in a definition list.
    const marked = body[index]?.text.startsWith(": ") ? 1 : 0;
    const end = endOfIndented(source, index + marked);
    const lines = body.slice(index, end).map((each) => withText(each, each.text.replace(/^:/, " ")));
    if (end > index)
      list.children.push({ type: "definitionDescription", children: parseBlocks(dedent(lines), context) });
    index = end;
  }
  return [list];
};

const tabItem: DirectiveReader = ({ argument, at, body, options }, context) => [
  ...("new-set" in options ? [{ type: "tabs" as const, children: [] }] : []),
  tab(caption(argument, at, context), parseBlocks(body, context), "selected" in options),
];

const codeTab: DirectiveReader = ({ argument, body }) => {
  const [language = "", ...title] = argument.split(" ");
  return [tab(title.join(" ") || language, [code(body, language)])];
};

const codeTabs: DirectiveReader = ({ body }, context) =>
  groupTabs(
    parseBlocks(body, context).map((block) => (block.type === "code" ? tab(block.lang ?? "Code", [block]) : block)),
  );

const card: DirectiveReader = ({ argument, at, body, options }, context) => {
  const title = caption(argument, at, context);
  const { link: url, "link-type": type } = options;
  if (url && (type === "doc" || type === "ref"))
    title.children = [
      {
        type: "reference",
        kind: type === "doc" ? "page" : "label",
        target: url,
        titled: !!argument,
        children: title.children,
      },
    ];
  else if (url) title.children = [{ type: "link", url, children: argument ? title.children : [text(url)] }];
  const lines = body.map((line) => (/^(?:\^{3}|\+{3})$/.test(line.text) ? withText(line, "") : line));
  return [admonition("card", !!(argument || url) && title, parseBlocks(lines, context))];
};

const only: DirectiveReader = ({ argument, body }, context) =>
  /^(?:not html|(?:(?:latex|man|texinfo|text|epub)(?: or )?)+)$/.test(argument) ? [] : parseBlocks(body, context);

const defineRole: DirectiveReader = ({ name, argument, options }, { document }) => {
  const [, role = "", base = "span"] = /^([^( ]*) ?(?:\((.*)\))?/.exec(argument) ?? [];
  if (name === "default-role") document.defaultRole = argument || undefined;
  else document.roles.set(role.toLowerCase(), base === "raw" && options.format !== "html" ? "span" : base);
  return [];
};

const TABLE: DirectiveTable = [
  ...PYTHON_DIRECTIVES,
  ...CODE_DIRECTIVES,
  ...FIGURE_DIRECTIVES,
  [`${KINDS} admonition topic sidebar dropdown collapse toggle details`, notice],
  ["versionadded version-added", versionNotice("added")],
  ["versionchanged version-changed", versionNotice("changed")],
  ["deprecated version-deprecated", versionNotice("deprecated")],
  ["versionremoved version-removed", versionNotice("removed")],
  ["toctree", toctree],
  ["contents", ({ options }) => [{ type: "pageContents", maxDepth: toNumber(options.depth) }]],
  ["glossary", glossary],
  ["tab tab-item group-tab", tabItem],
  ["code-tab", codeTab],
  ["tab-set-code", codeTabs],
  ["card grid-item-card", card],
  ["only", only],
  ["role default-role", defineRole],
  [
    "tabs tab-set container div compound hlist grid grid-item rst-class cssclass",
    ({ body }, context) => parseBlocks(body, context),
  ],
  ["rubric centered", ({ lead }, context) => [paragraph([{ type: "strong", children: deferInline(lead, context) }])]],
  [
    "epigraph highlights pull-quote",
    (directive, context) => [{ type: "blockquote", children: flow(parseBlocks(contentOf(directive), context)) }],
  ],
  ["parsed-literal", (directive, context) => [element("pre", deferInline(contentOf(directive), context))]],
  [
    "eval-rst",
    ({ body }, context) => parseBlocks(dedent(body), { ...context, syntax: "rst", parser: context.document.rst }),
  ],
  // These steer Sphinx and show nothing.
  [
    "index meta title sectnum tabularcolumns testsetup testcleanup default-domain program sectionauthor moduleauthor codeauthor spelling:word-list",
    () => [],
  ],
];

const DIRECTIVES = new Map(TABLE.flatMap(([names, read]) => names.split(" ").map((name) => [name, read] as const)));

const CODE = /^(?:>>> |\$ |@\w|import \w|from [\w.]+ import |(?:async )?(?:def|class|with) .*:$|[\w.]+ = \S|[\w.]+\()/m;

export function readDirective(directive: Directive, context: Context): Block[] {
  const name = directive.name.toLowerCase().replace(/^(?:py|std):/, "");
  const read = DIRECTIVES.get(name) ?? (/^(?:c|cpp|js|rst|http):/.test(name) ? describe : readUnknown);
  const blocks = read({ ...directive, name }, context);
  return directive.options.name ? [label(directive.options.name), ...blocks] : blocks;
}

function readUnknown(directive: Directive, context: Context): Block[] {
  const lines = trimLines(contentOf(directive));
  const outcome = lines.length > 0 ? "only its content is shown" : "nothing is shown for it";
  warn(context, directive.at, `The directive "${directive.name}" is unknown, so ${outcome}.`);
  const isCode = CODE.test(joinLines(directive.body)) && !/^(?:\.\. |```)/m.test(joinLines(directive.body));
  return isCode ? [code(lines)] : parseBlocks(lines, context);
}
