// The HTML of the nodes that src/markup adds to mdast, and of those to which it adds fields.
import type { Element, ElementContent, Properties } from "hast";
import type { Nodes, Parents } from "mdast";
import { defaultHandlers, type Handlers, type State } from "mdast-util-to-hast";
import { find, html } from "property-information";
import type { Attributes, CrossReference, Embed } from "../../markup/nodes.ts";
import { groupFields } from "./fields.ts";
import { element, text } from "./tidy.ts";

const TONES = Object.entries({
  tip: "tip hint success check done added",
  warning: "warning caution attention important deprecated todo",
  danger: "danger error failure fail missing bug removed",
  plain: "details example quote cite topic sidebar card secondary",
});

/** All that the handlers give, and so all that the sanitizer lets through. */
export const CLASSES = [
  ...["callout", "callout-title", "note-tone", ...TONES.map(([tone]) => `${tone}-tone`), "version-notice"],
  ...["language-tabs", "language", "selected", "declared", "fields", "badge"],
];

const VERSION_WORDS = { added: "Added", changed: "Changed", deprecated: "Deprecated", removed: "Removed" };

type Handler<Type> = (
  state: State,
  node: Extract<Nodes, { type: Type }>,
  parent?: Parents,
) => ElementContent | ElementContent[];

/** Each reference is added to `references`, and stands as a link that holds its index there. */
export function createHandlers(
  references: CrossReference[],
  embed?: (node: Embed, added: ElementContent[]) => ElementContent[],
): Handlers {
  const handlers: { [Type in Nodes["type"]]?: Handler<Type> } = {
    ...HANDLERS,
    reference: (state, node) => element("a", { dataReference: references.push(node) - 1 }, state.all(node)),
    embed: (state, node) =>
      embed?.(node, state.all(node)) ?? [
        element("p", {}, [element("code", {}, [text(node.target)])]),
        ...state.all(node),
      ],
  };
  return handlers as Handlers;
}

function toneOf(kind: string): string {
  return `${TONES.find(([, kinds]) => kinds.split(" ").includes(kind))?.[0] ?? "note"}-tone`;
}

function toProperties(attributes: Attributes = {}): Properties {
  return Object.fromEntries(
    Object.entries(attributes).map(([name, value]) => {
      const { property, spaceSeparated, boolean } = find(html, name);
      return [property, boolean ? true : spaceSeparated ? value.split(" ") : value];
    }),
  );
}

/** Adds the attributes that the author gave a node, and the file that it was included from. */
function withAttributes<Node extends Nodes>(handle: (state: State, node: Node) => Element) {
  return (state: State, node: Node): Element => {
    const made = handle(state, node);
    const { attributes, file } = node.data ?? {};
    Object.assign(made.properties, toProperties(attributes), file && { dataFile: file });
    state.patch(node, made);
    return made;
  };
}

function wrapIn(tag: string) {
  return (state: State, node: Nodes): Element => element(tag, {}, state.all(node));
}

/** A lone paragraph needs no margins of its own. */
function unwrapped(children: ElementContent[]): ElementContent[] {
  const [only] = children;
  return children.length === 1 && only?.type === "element" && only.tagName === "p" ? only.children : children;
}

function maths(value: string): Element {
  return element("code", { className: ["language-math"] }, [text(value)]);
}

const HANDLERS: { [Type in Nodes["type"]]?: Handler<Type> } = {
  paragraph: withAttributes(defaultHandlers.paragraph),
  link: withAttributes(defaultHandlers.link),
  image: withAttributes(defaultHandlers.image),
  list: withAttributes(defaultHandlers.list),
  strong: withAttributes(defaultHandlers.strong),
  emphasis: withAttributes(defaultHandlers.emphasis),
  heading: withAttributes((state, node) => element(`h${node.depth}`, { id: node.id }, state.all(node))),
  element: withAttributes((state, node) => {
    const children = state.all(node);
    return element(node.tag, toProperties(node.attributes), /^t[dh]$/.test(node.tag) ? unwrapped(children) : children);
  }),
  code: (_, { lang, value, title, markedLines, firstNumber }) =>
    element("pre", { dataTitle: title, dataMarked: markedLines?.join(), dataFirst: firstNumber }, [
      element("code", { className: lang ? [`language-${lang}`] : undefined }, [text(`${value}\n`)]),
    ]),
  math: (_, { value }) => element("pre", {}, [maths(value)]),
  inlineMath: (_, { value }) => maths(value),
  anchor: (_, { id }) => element("span", { id }, []),
  caption: (state, node, parent) =>
    parent?.type === "admonition" && parent.collapsed !== undefined
      ? element("summary", {}, state.all(node))
      : element("p", { className: [parent?.type === "tab" ? "language" : "callout-title"] }, state.all(node)),
  admonition: (state, node) => {
    const properties = { className: ["callout", toneOf(node.kind)], open: node.collapsed === false };
    return element(node.collapsed === undefined ? "div" : "details", properties, state.all(node));
  },
  tabs: (state, node) => element("div", { className: ["language-tabs"] }, state.all(node)),
  tab: (state, node) => element("div", { className: node.selected ? ["selected"] : undefined }, state.all(node)),
  versionNotice: (state, node) => {
    const children = state.all(node);
    const [first] = children;
    const words = `${VERSION_WORDS[node.kind]}${node.version && ` in version ${node.version}`}`;
    const label = element("strong", {}, [text(words + (first ? ":" : "."))]);
    if (first?.type === "element" && first.tagName === "p") first.children.unshift(label, text(" "));
    else children.unshift(element("p", {}, [label]));
    return element("div", { className: ["version-notice", toneOf(node.kind)] }, children);
  },
  definitionList: wrapIn("dl"),
  definitionTerm: wrapIn("dt"),
  definitionDescription: wrapIn("dd"),
  fieldList: (state, node) => element("dl", { className: ["fields"] }, state.all(groupFields(node))),
  declaration: (state, node) => {
    const { kind, options, signatures, id } = node;
    const keyword = /^(?:class|exception|property|classmethod|staticmethod|type)$/.test(kind)
      ? `${kind} `
      : kind === "decorator"
        ? "@"
        : "";
    const tail = (options.type ? `: ${options.type}` : "") + (options.value ? ` = ${options.value}` : "");
    const terms = signatures.map((signature, index) =>
      element("dt", { id: index ? undefined : id }, [element("code", {}, [text(keyword + signature + tail)])]),
    );
    return element("dl", { className: ["declared"] }, [...terms, element("dd", {}, state.all(node))]);
  },
  // Only a whole site can fill these in, and it does so before it renders a page.
  toctree: () => [],
  pageContents: () => [],
};
