// What `impact` asks of a language. What is optional is left out by a language that has no such thing.
import type { Answer } from "../compare/answer.ts";
import type { Snapshot } from "../model/snapshot.ts";
import type { ApiSymbol, Member, Signature } from "../model/symbol.ts";
import type { Literal, Type } from "../model/type.ts";
import type { Argument, Module, Parameter } from "./form.ts";

export interface Usage {
  /** The names of its files, and what to call one. */
  files: RegExp;
  noun: string;
  /** How a file of any other name starts, if it is one of them all the same. */
  shebang?: RegExp;
  /** How code in docs is searched: the languages of its blocks, a name for a file of it, and the import that it may leave out. */
  samples?: { languages: RegExp; extension: string; impliedImport?(api: Snapshot): string };
  /** The code in a file that holds other things too, such as a notebook. Nothing for a plain file of code. */
  extractCode?(file: string, text: string): Code | undefined;
  loadParser(api: Snapshot): Promise<(file: string, text: string) => Module>;
  modules?: ModuleSystem;
  builtIns?: BuiltIns;

  /** Without these, only an argument's position counts. */
  keywords?: KeywordArguments;
  /** A rest parameter is declared as the list of its arguments. */
  restIsList?: true;
  ignoresExtraArguments?: true;

  constructorName?: string;
  /** The methods that run without being named. */
  impliedMethods?: Record<ImpliedMethod, string>;
  /** Where no `new` is written: the names in other packages that are taken for classes. */
  classNames?: RegExp;
  /** A method that is reached on its class takes the instance as its first argument. */
  unboundMethods?: true;
  /** Assigning to an attribute makes it. */
  assignmentDeclares?: true;
  /** Where a class can have several bases: those from other packages that are known to bring no members. */
  emptyBases?: RegExp;
  /** A value fits a class only by descending from it. */
  nominal?: true;
  /** A record's keys are no attributes, and it is an instance of no class. */
  recordsAreDictionaries?: true;
  /** Values go to a server, which drops nulls, fills in defaults, sets the outputs itself and may refuse an update. */
  sendsToServer?: true;

  isPartial?(symbol: ApiSymbol): true | undefined;
  hasPrivateConstructor?(symbol: ApiSymbol): boolean;
  /** The paths by which only its type can be imported, where others give the value too. */
  typeOnlyPaths?(symbol: ApiSymbol): string[] | undefined;
  /** What a document writes to say that it is a value of the symbol. */
  spellDocumentType?(symbol: ApiSymbol): string | undefined;
  /** The fields at the top of a document that name its kind and itself, which the server reads whatever the schema. */
  envelopeFields?: RegExp;
}

export interface Code {
  text: string;
  /** Where an offset of the code is in its file. */
  locate(offset: number): number;
  /** How the file writes a piece of code. */
  escape?(code: string): string;
  /** Why some or all of it could not be taken out. */
  fault?: string;
}

export type ImpliedMethod = "init" | "call" | "get" | "set" | "loop" | "asyncLoop" | "enter" | "asyncEnter";

export interface ModuleSystem {
  /** `files` are those of the search. */
  buildResolver(files: string[], isFile: (path: string) => boolean): ModuleResolver;
  /** The namespaces of the package that a specifier may mean, the likeliest first. */
  listNamespaces(specifier: string, api: Snapshot): string[];
  /** Users also import from the file that defines a symbol, though the package does not list that path. */
  pathByFile(symbol: ApiSymbol, file: string): string | undefined;
  /** A specifier or a name as it stands in a path. */
  escape?(name: string): string;
  /** What an import writes for a namespace, if it is a module. */
  spellSpecifier(namespace: string): string | undefined;
  /** The files whose imports are taken to be meant for others. */
  reexporting?: RegExp;
  /** The names that an import of all names leaves out. */
  starSkips: RegExp;
  /** The namespace whose names need no import. */
  globals?: string;
  /** A module can be a value itself, which is its `default` too. */
  wholeExports?: true;
  /** Changes to the paths of a module's symbols name one path for all. */
  reportsOnePath?: true;
}

/** Finds the user's own modules. A folder may be one without a `file`. */
export interface ModuleResolver {
  resolve(folder: string, specifier: string): { path: string; file?: string } | undefined;
  submodule?: ModuleResolver["resolve"];
}

export interface BuiltIns {
  /** The ids of the types that are followed to their value, awaited or not. */
  promises: RegExp;
  /** The ids of those that are their first argument with other fields, and what they make of its fields. */
  utilities?: RegExp;
  applyUtility?(id: string, fields: Member[] | undefined, given: Type[]): { fields?: Member[]; partial?: true };
  /** The paths of those that only stand in annotations, and have no instances. */
  annotations?: RegExp;
  /** Where a literal passes for a type of another kind. */
  literalFits?(value: Literal, type: Type): Answer | undefined;
}

export interface KeywordArguments {
  /** What goes before an argument to pass it by name. */
  spell(name: string): string;
  /** What a parameter has become in the new release. `inPlace` is the one at its position. */
  findSuccessor(old: Member, next: Signature | undefined, inPlace: Member | undefined): Member | undefined;
  /** Whether an argument, which went to `old` and now `lands` somewhere, is meant for a parameter of `next`. */
  isMeantFor(parameter: Member, argument: Argument, next: Signature, old?: Member, lands?: Member): boolean;
  /** The one of an override's `own` parameters that stands for one of its `base`'s. */
  findOverride(parameter: Member, base: Member[], own: Parameter[], inPlace?: Parameter): Parameter | undefined;
}
