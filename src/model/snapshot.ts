import type { ApiSymbol, Described } from "./symbol.ts";

/** What a package is written in. It picks the reader, the order of versions and the spelling of types. */
export type LanguageId = "python" | "typescript" | SchemaLanguage;

export type SchemaLanguage = "jsonschema" | "openapi" | "pulumi" | "crd";

export interface Namespace extends Described {
  id: string;
  /**
   * Names that can be imported from it but are not offered as public: plain imports, and definitions that `__all__`
   * leaves out. Each maps to the id of the public symbol that it is, or to the empty string. A name that moves from
   * the public API to here still works, so it is not "removed".
   */
  unlisted?: Record<string, string>;
}

/** Part of a release that could not be read. What it might hold is unknown, never absent. */
export interface Gap {
  file: string;
  reason: string;
  /** The paths that the file might define. Each covers itself and, if it ends in `.*`, every name directly in it. */
  paths: string[];
}

export interface Dependency {
  /** Normalised. */
  name: string;
  /** The versions allowed, normalised; empty for any. */
  range: string;
  /** The extra that asks for it. */
  extra?: string;
  /** Where it applies, such as `python_version < "3.11"`; on npm, `optional`. */
  condition?: string;
}

/** A package that an npm package shares with its user, who must have a version that fits. */
export interface Peer extends Pick<Dependency, "name" | "range"> {
  /** The user may do without it. */
  optional?: true;
}

export type ModuleFormat = "commonjs" | "esm";

export interface Subpath {
  /** As users import it. It may hold one `*`. */
  specifier: string;
  /** What the ids of its symbols start with. */
  namespace: string;
  /** `require` can load it. */
  commonjs?: true;
}

/** What a release says of itself. A missing field is unknown. */
export interface Packaging {
  summary?: string;
  license?: string;
  /** The versions of the language's runtime that it supports; empty for any. */
  runtime?: string;
  /** The same for other tools, such as `npm` or `bun`, by name. May be empty. */
  engines?: Record<string, string>;
  /** Sorted. May be empty. */
  dependencies?: Dependency[];
  /** Sorted. May be empty. */
  peers?: Peer[];
  /** Sorted. */
  formats?: ModuleFormat[];
  /** The specifiers that its `exports` map offers, sorted. Missing where it has no such map. */
  subpaths?: Subpath[];
  /** Without such a map: a few of the files that can be imported by their paths. */
  deepImports?: string[];
  /** It ships no types, so what is known of it comes from its code. */
  untyped?: true;
  /** The values that its types declare and its code does not mention, sorted. */
  unshipped?: string[];
  /** Event → the command that installing runs at it. May be empty. Untrusted. */
  installScripts?: Record<string, string>;
  /** The names of the commands that it installs, sorted. May be empty. */
  commands?: string[];
  /** Label → URL. Untrusted. */
  links?: Record<string, string>;
  /** Markdown. Untrusted. */
  readme?: string;
  /** Present where the publisher tells users to leave the package: their words, or the empty string. Untrusted. */
  deprecated?: string;
  /** The paths of files of machine code whose names do not say so, sorted. Missing: none. */
  binaries?: string[];
  /** By path, where a wheel's files disagree with its RECORD. Missing: nowhere. */
  recordFaults?: Record<string, RecordFault>;
}

export type RecordFault = "altered" | "unlisted" | "missing";

/** One release's public API. Nothing in it depends on the version number or on where the files came from. */
export interface Snapshot {
  language: LanguageId;
  namespaces: ReadonlyMap<string, Namespace>;
  symbols: ReadonlyMap<string, ApiSymbol>;
  packaging: Packaging;
  gaps: Gap[];
}

/** What stands before a first release. */
export function emptySnapshot(language: LanguageId): Snapshot {
  return { language, namespaces: new Map(), symbols: new Map(), packaging: {}, gaps: [] };
}

/** The APIs at the two ends of a comparison. */
export interface Ends {
  before: Snapshot;
  after: Snapshot;
}
