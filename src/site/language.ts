// What the site asks of a language. Hooks give plain data, which shared views render, so a language's part stays light.
import type { Example } from "../model/http.ts";
import { type Notation, signatureText } from "../model/notation.ts";
import type { Snapshot } from "../model/snapshot.ts";
import type { ApiSymbol, Member, Signature } from "../model/symbol.ts";
import type { Fact, Mark } from "./views/parts.ts";

export interface Noun {
  one: string;
  many: string;
}

/** The link to the symbol or namespace with this id. */
export type UrlOf = (id: string) => string | undefined;

export interface Pages {
  /** Missing for a format that only describes an API: nobody installs or imports it, and its pages show no code. */
  code?: CodePages;
  /** What a kind is called, and the id of its section in a list, where the usual word does not serve. */
  kindOf?(symbol: ApiSymbol): (Noun & { id: string }) | undefined;
  /** What a namespace is called: one that holds these symbols, or given none, any. */
  namespaceNoun?(held: ApiSymbol[]): Noun;
  /** What stands for an id in URLs. */
  shortenId?(id: string): string;
  /** Asked of every symbol in every list, so it must be cheap. */
  traitsOf?(symbol: ApiSymbol): Traits;
  describeSymbol?(symbol: ApiSymbol, snapshot: Snapshot, namespaceUrl: UrlOf): Description;
  /** Further facts for the package's overview. */
  describePackage?(snapshot: Snapshot, symbolUrl: UrlOf): Fact[];
  /** Its notes name what users call, so they need not list the ways to a changed type. */
  notesNameCallers?: true;
}

export interface CodePages {
  /** The highlighter's name for it. */
  grammar: string;
  /** What runs it. */
  runtime: string;
  /** The words of the command, not yet quoted. */
  installCommand(name: string, version: string): string[];
  /** The page of the language's own docs for one of its types, by its id or by a word of a declaration. */
  builtInUrl?(name: string): string | undefined;
  /** What Sphinx calls a symbol or a member, or without one a module. */
  inventoryRole?(named?: ApiSymbol | Member): string;
  /** The dotted name under which docs may refer to what a file defines. */
  moduleOfFile?(file: string): string;
  /** The line that brings an exported symbol into scope. Empty where none is needed. */
  importLine(symbol: ApiSymbol): string;
  /** Empty where its name says all. */
  declareSymbol(symbol: ApiSymbol): string;
  declareMethod(method: Member): string;
  /** A sibling's fields, with the types that its source gives them. */
  declareFields?(symbol: ApiSymbol, fields: Member[]): string;
  /** Titles for a class's fields and for its bases. */
  titles?: { fields: string; bases: string };
  /** The mark of a parameter that can be passed in one way only. */
  passingMarks?: Partial<Record<NonNullable<Member["passing"]>, string>>;
  /** The default of an optional field that has none of its own, which goes without saying. */
  emptyDefault?: string;
  /** What is left off the name of a type from outside the site. */
  impliedPrefix?: RegExp;
  /** Whether a field may be missing though its type does not say so. */
  mayBeMissing?(field: Member): boolean;
  /** Whether a method is public only in form, and so is listed last. */
  isInternal?(method: Member): boolean;
  /** What to print for a result whose type says too little. */
  spellResult?(signatures: Signature[]): string | undefined;
  /** Set where the outline of a file names exactly the symbols that it defines. */
  outline?: { constructorName: string; exportsFile(namespace: string): string };
}

/** What lists, links and search know of a symbol beyond the shared model. */
export interface Traits {
  /** What its own page calls it, in place of its kind. */
  label?: string;
  /** For a symbol whose id makes a poor URL, or whose name sorts badly. */
  pageName?: string;
  sortName?: string;
  /** What it is known by in every language. */
  token?: string;
  /** Further names that lead to it in search. */
  searchNames?: (string | undefined)[];
  /** One line of plain text, in place of the first sentence of its docs. */
  summary?: string;
  /** The first word of its name, which is set apart. */
  method?: string;
  /** Other namespaces that list it too. */
  alsoIn?: string[];
  /** Shown while it is in the current release. */
  marks?: Mark[];
  /** It is one version `of` something, and has these marks in the list of those. */
  version?: { of: string; name: string; marks: Mark[] };
  /** Users write it as a YAML document, which starts so. */
  manifest?: string;
}

/** What a symbol's page says beyond the shared model. All but `facts` is for structural languages. */
export interface Description {
  facts?: Fact[];
  /** The ways to be let in, each with all the credentials that it needs. None: anonymously. */
  access?: { sent: string; facts: Fact[] }[][];
  examples?: Example[];
  /** What to send and what comes back, or a document to start from. Each panel may have several tabs. */
  sample?: { title: string; tabs: { label: string; grammar: string; text: string }[] }[];
  /** Its members under headings, in place of one list of fields. */
  sections?: (Heading & { rows: PlannedRow[] })[];
  /** A field that stands apart from the others, under a heading whose id is its name. */
  apart?: Heading;
}

export interface Heading {
  id: string;
  title: string;
  intro?: string;
}

export interface PlannedRow {
  member: Member;
  /** In place of the member's own. */
  name?: string;
  marks?: Mark[];
  unfolds?: boolean;
  /** Rows that always show within it. */
  parts?: PlannedRow[];
}

export function traitsOf({ pages }: { pages: Pages }, symbol: ApiSymbol): Traits {
  return pages.traitsOf?.(symbol) ?? {};
}

/** Of a declaration. Narrow enough for the column that holds it. */
export const WIDTH = 80;

export function declareOverloads(name: string, signatures: Signature[], notation: Notation): string {
  return signatures.map((signature) => signatureText(name, signature, { notation }, WIDTH)).join("\n\n");
}
