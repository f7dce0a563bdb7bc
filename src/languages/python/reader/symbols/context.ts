import type { Parser } from "web-tree-sitter";
import { idParts, lastPart } from "../../../../model/id.ts";
import { memoized } from "../../../../model/memoized.ts";
import type { Member, Signature } from "../../../../model/symbol.ts";
import type { Type } from "../../../../model/type.ts";
import { type Docstring, parseDocstring } from "../docstrings/index.ts";
import type { Program } from "../names/resolve.ts";
import { type ClassDefinition, type Definition, isPrivate, type Module } from "../names/scope.ts";
import { buildSurface, type Surface } from "../names/surface.ts";
import { parseExpression } from "../syntax/expression.ts";
import type { Expression } from "../syntax/outline.ts";

/** What turning one release's definitions into symbols needs. */
export interface Context {
  program: Program;
  surface: Surface;
  /** The release's version, which no value may repeat. */
  version?: string;
  /** The private definitions that public ones mention, by the id that each was given. */
  reached: Map<string, Definition>;
  privateIds: Map<Definition, string>;
  declaredMembers: Map<ClassDefinition, Member[]>;
  /** Of the functions that get another's keywords. `undefined` while one is being read. */
  callees: Map<Definition, Signature[] | undefined>;
  /** The annotations already read in each scope. */
  types: Map<Module | ClassDefinition, Map<Expression, Type>>;
  made: Made;
  /** Only while this release is being read. */
  earlier?: Earlier;
  parseAnnotation(text: string): Expression | undefined;
  parseDocstring(raw: string): Docstring;
}

/** What each step made of each class, and from what. */
type Made = Map<ClassDefinition, Map<string, { inputs: unknown[]; result: unknown }>>;

/** The release that was read before, and what is known so far of how this one differs. */
export interface Earlier {
  context: Context;
  verdicts: Map<Definition, boolean>;
  /** For each module, whether a name means what it did. */
  names: Record<Use, Map<Module, Map<string, boolean>>>;
}

export type Use = "types" | "values";

/** `last` is that of a release with the same markup, whose parsed texts are shared. */
export function createContext(
  program: Program,
  parser: Parser,
  { version, markup, last }: { version?: string; markup?: "markdown"; last?: Context } = {},
): Context {
  return {
    program,
    surface: buildSurface(program),
    version,
    reached: new Map(),
    privateIds: new Map(),
    declaredMembers: new Map(),
    callees: new Map(),
    types: new Map(),
    made: new Map(),
    parseAnnotation: last?.parseAnnotation ?? annotationParser(parser),
    parseDocstring: last?.parseDocstring ?? docstringParser(markup),
  };
}

// These two outlive the release, so they are made where they can hold on to nothing of it.
function annotationParser(parser: Parser): Context["parseAnnotation"] {
  return memoized((text) => parseExpression(parser, text));
}

function docstringParser(markup: "markdown" | undefined): Context["parseDocstring"] {
  return memoized((raw) => parseDocstring(raw, { markup }));
}

export function publicIdOf(context: Context, definition: Definition): string | undefined {
  return context.surface.paths.get(definition)?.[0].path;
}

/** A private definition gets an id such as `package._Name`, which stays the same when it moves between files. */
export function idOf(context: Context, definition: Definition): string {
  const known = publicIdOf(context, definition) ?? context.privateIds.get(definition);
  if (known) return known;
  const { module, name, owner } = definition;
  const parts = idParts(module.name);
  const prefixes = parts.map((_, index) => parts.slice(0, index + 1).join("."));
  const root = prefixes.find((each) => !isPrivate(each) && context.program.modules.get(each)?.file) ?? parts[0];
  const plain = `${root}._${name.replace(/^_+/, "")}`;
  const isTaken = (id: string): boolean => context.reached.has(id);
  let id = isTaken(plain) ? `${plain}_${(owner?.name ?? lastPart(module.name)).replace(/^_+/, "")}` : plain;
  while (isTaken(id)) id += "_";
  context.privateIds.set(definition, id);
  context.reached.set(id, definition);
  return id;
}
