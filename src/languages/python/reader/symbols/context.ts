import type { Member } from "../../../../model/symbol.ts";
import type { Type } from "../../../../model/type.ts";
import type { Docstring } from "../docstrings/index.ts";
import type { Program } from "../names/resolve.ts";
import { type ClassDefinition, type Definition, isPrivate, type Module } from "../names/scope.ts";
import type { Surface } from "../names/surface.ts";
import { type Expression, lastPart } from "../syntax/outline.ts";
import type { Earlier, Made } from "./reuse.ts";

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
  /** The annotations already read in each scope. */
  types: Map<Module | ClassDefinition, Map<Expression, Type>>;
  made: Made;
  /** Only while this release is being read. */
  earlier?: Earlier;
  parseAnnotation(text: string): Expression | undefined;
  parseDocstring(raw: string): Docstring;
}

export function publicIdOf(context: Context, definition: Definition): string | undefined {
  return context.surface.paths.get(definition)?.[0].path;
}

/** A private definition gets an id such as `package._Name`, which stays the same when it moves between files. */
export function idOf(context: Context, definition: Definition): string {
  const known = publicIdOf(context, definition) ?? context.privateIds.get(definition);
  if (known) return known;
  const { module, name, owner } = definition;
  const parts = module.name.split(".");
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
