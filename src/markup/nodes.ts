// The nodes that we add to mdast. Titles are `caption` children, so a visitor reaches all text through `children`.
import type { Literal, Node, Parent, PhrasingContent, RootContent } from "mdast";

export type Block = RootContent;
export type Inline = PhrasingContent;
export type Attributes = Record<string, string>;

interface Phrase extends Node {
  children: Inline[];
}

/** The title of the admonition or tab whose first child it is. */
export interface Caption extends Phrase {
  type: "caption";
}

export interface Admonition extends Parent {
  type: "admonition";
  /** In lower case, as the author named it: note, warning, seealso, details and so on. */
  kind: string;
  /** Set only if the reader can fold it. */
  collapsed?: boolean;
}

export interface Tabs extends Node {
  type: "tabs";
  children: Tab[];
}

export interface Tab extends Parent {
  type: "tab";
  selected?: boolean;
}

/** The module and class that a relative name is written in. */
export interface NameScope {
  module?: string;
  class?: string;
}

/** A link that only the whole site can resolve. Its children are what to show if that fails. */
export interface CrossReference extends Phrase {
  type: "reference";
  /** A `mention` is a name in backticks, which is a link only if just one thing has that name. */
  kind: "symbol" | "mention" | "label" | "page" | "term" | "download" | "any" | "issue" | "pull" | "commit" | "user";
  target: string;
  /** Whether the author chose the text. If not, the title of a label or page replaces it. */
  titled: boolean;
  role?: string;
  scope?: NameScope;
  /** The other project that it names. */
  inventory?: string;
}

/** Stands for the documentation of a symbol. Its children are what the author adds to that. */
export interface Embed extends Parent {
  type: "embed";
  target: string;
  kind?: string;
  signature?: string;
  scope?: NameScope;
  /** As written for autodoc or mkdocstrings. A flag is the empty string. */
  options: Record<string, unknown>;
}

/** A symbol that the page itself describes. */
export interface Declaration extends Parent {
  type: "declaration";
  kind: string;
  name: string;
  signatures: string[];
  options: Attributes;
  id?: string;
}

export interface Toctree extends Node {
  type: "toctree";
  entries: { target: string; title?: string; line: number }[];
  caption?: string;
  maxDepth?: number;
  hidden: boolean;
  glob: boolean;
  reversed: boolean;
}

/** Stands for a list of this page's headings. */
export interface PageContents extends Node {
  type: "pageContents";
  maxDepth?: number;
}

export interface VersionNotice extends Parent {
  type: "versionNotice";
  kind: "added" | "changed" | "deprecated" | "removed";
  version: string;
}

/** A place that links lead to. */
export interface Anchor extends Node {
  type: "anchor";
  kind: "label" | "term" | "module";
  name: string;
  id: string;
}

export interface DefinitionList extends Node {
  type: "definitionList";
  children: (DefinitionTerm | DefinitionDescription)[];
}

export interface DefinitionTerm extends Phrase {
  type: "definitionTerm";
}

export interface DefinitionDescription extends Parent {
  type: "definitionDescription";
}

export interface FieldList extends Node {
  type: "fieldList";
  children: Field[];
}

export interface Field extends Parent {
  type: "field";
  /** All between the colons, such as `param int size`. */
  name: string;
}

/** An HTML element around parsed content: `kbd`, `figure`, or a table that mdast's cannot hold. Never sanitized. */
export interface Element extends Parent {
  type: "element";
  tag: string;
  attributes: Attributes;
}

export interface DisplayMath extends Literal {
  type: "math";
}

export interface InlineMath extends Literal {
  type: "inlineMath";
}

declare module "mdast" {
  interface Data {
    /** Set if the node comes from an included file, to which its position and relative links then refer. */
    file?: string;
    /** HTML attributes that the author gave it. */
    attributes?: Attributes;
  }
  interface Heading {
    id?: string;
  }
  interface Code {
    title?: string;
    /** Counted from 1, whatever the first line's number. */
    markedLines?: number[];
    /** Set if lines are numbered. */
    firstNumber?: number;
  }
  interface PhrasingContentMap {
    reference: CrossReference;
    inlineMath: InlineMath;
    element: Element;
    anchor: Anchor;
  }
  interface BlockContentMap extends OwnBlocks {}
  interface RootContentMap extends OwnBlocks {
    reference: CrossReference;
    inlineMath: InlineMath;
    caption: Caption;
    tab: Tab;
    definitionTerm: DefinitionTerm;
    definitionDescription: DefinitionDescription;
    field: Field;
  }
}

interface OwnBlocks {
  admonition: Admonition;
  tabs: Tabs;
  embed: Embed;
  declaration: Declaration;
  toctree: Toctree;
  pageContents: PageContents;
  versionNotice: VersionNotice;
  anchor: Anchor;
  definitionList: DefinitionList;
  fieldList: FieldList;
  element: Element;
  math: DisplayMath;
}
