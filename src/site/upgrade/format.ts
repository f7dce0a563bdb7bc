// What the build writes for the upgrade guide, and its worker reads. Each file is gzipped JSON, named by its hash.
import type { Change } from "../../model/change.ts";
import type { Gap, LanguageId, Namespace, Packaging } from "../../model/snapshot.ts";
import type { ApiSymbol, Member, Signature } from "../../model/symbol.ts";

/** A value over time: each holds from its release, counted from 0, until the next. `null` is absent. */
export type Runs<T> = [since: number, value: T | null][];

/** What is heavy in a symbol, and seldom read unless the symbol changed. */
export const BODY_KEYS = ["docs", "members", "signatures", "examples"] as const;

export type Head = Omit<ApiSymbol, "id" | (typeof BODY_KEYS)[number]>;

/** Members and parameters are places in the shard's `members`. */
export type Body = Pick<ApiSymbol, "docs" | "examples"> & {
  members?: number[];
  signatures?: (Omit<Signature, "parameters"> & { parameters: number[] })[];
};

/** A change in a release's own notes. */
export type Note = [
  release: number,
  rule: string,
  subject: string,
  advice?: Pick<Change, "successor" | "certain" | "notice">,
];

export interface IndexedSymbol {
  id: string;
  shard: number;
  /** Its page under the package's `api/`, where that is not named as its family is. */
  page?: string;
  heads: Head[];
  runs: Runs<[head: number, body: number]>;
}

/** The skeleton of every release. */
export interface Index {
  name: string;
  language: LanguageId;
  /** The releases with a whole API, oldest first. */
  versions: string[];
  /** As `Release.yanked`, for each of them. */
  yanked: (string | null)[];
  symbols: IndexedSymbol[];
  namespaces: [id: string, Runs<Namespace>][];
  namespacePages: [id: string, page: string][];
  packaging: Runs<Packaging>;
  gaps: Runs<Gap[]>;
  /** A file's value only tells its contents apart. */
  files: [path: string, Runs<number>][];
  /** Those that are about no symbol. */
  notes: Note[];
  /** The file of what people wrote, a list of `[release, writing]`. Missing where there is nothing. */
  written?: string;
  shards: string[];
  /** Each file of texts is a list of `[number, text]`. */
  texts: string[];
}

/** All that a few neighbouring symbols have ever been. */
export interface Shard {
  members: Member[];
  symbols: { id: string; bodies: Body[]; anchors: string[] }[];
  notes: Note[];
  /** Which file of texts holds each text that the shard names. */
  texts: [text: number, file: number][];
}

/** Stands for docs that are not loaded. Equal texts have equal tokens, so docs that did not change never are. */
export function tokenOf(text: number): string {
  return `\0${text}\0`;
}

export function textOf(docs: string | undefined): number | undefined {
  const digits = docs?.startsWith("\0") && docs.endsWith("\0") ? docs.slice(1, -1) : "";
  return /^\d+$/.test(digits) ? Number(digits) : undefined;
}

/** A copy of plain data with each `docs` in it, at any depth, replaced. */
export function mapDocs<T>(value: T, replace: (docs: string) => string): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapDocs(item, replace)) as T;
  const copy = { ...value } as Record<string, unknown>;
  for (const key in copy) {
    const field = copy[key];
    if (typeof field === "object") copy[key] = mapDocs(field, replace);
    else if (key === "docs" && typeof field === "string") copy[key] = replace(field);
  }
  return copy as T;
}

export function valueAt<T>(runs: Runs<T>, release: number): T | undefined {
  return runs.findLast(([since]) => since <= release)?.[1] ?? undefined;
}
