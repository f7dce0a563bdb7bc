// What an expression can stand for, in the terms of the old release.

import type { ApiSymbol, Member } from "../../model/symbol.ts";
import { type Type, typeKey } from "../../model/type.ts";
import type { Address } from "../address.ts";
import type { Upgrade } from "../api.ts";
import type { Definition, Expression, Of, Routine } from "../form.ts";
import type { Project } from "../project.ts";

/** `doubted`: the expression may well stand for something else. */
export type Meaning = Sense & { doubted?: true };

type Sense =
  | { kind: "unknown" }
  | { kind: "namespace"; path: string }
  | { kind: "symbol"; symbol: ApiSymbol; path: string }
  /** `unbound`: reached on the class, so that its first argument is the instance. */
  | { kind: "method"; member: Member; at: Address[]; receiver: Meaning; unbound?: true }
  | { kind: "value"; type: Type; at: Address[] }
  /** A module or a name in another package. */
  | { kind: "foreign"; path: string }
  /** One of the user's modules. A folder may be one without a file. */
  | { kind: "module"; path: string; file?: string }
  /** An instance of one of the user's classes. `above`: as `super` sees it. */
  | { kind: "instance"; definition: Definition; above?: true }
  /** `altered`: it may have changed since it was written. */
  | { kind: "written"; expression: Of<"literal" | "record" | "list" | "function" | "class">; altered?: true };

export type Meant<K extends Meaning["kind"]> = Extract<Meaning, { kind: K }>;

export interface Context extends Upgrade {
  project: Project;
  meaningsOf(expression: Expression): Meaning[];
  listCalls(routine: Routine): Of<"call">[];
}

export const UNKNOWN: Meaning = { kind: "unknown" };

/** More alternatives than this tell nothing, and would multiply. */
const MOST = 16;

export function valueOfType(type: Type | undefined, at: Address[] = []): Meaning {
  return type ? { kind: "value", type, at: at.slice(-MOST) } : UNKNOWN;
}

export function doubting<T extends { doubted?: true }>(items: T[], doubted: unknown): T[] {
  return doubted ? items.map((item) => ({ ...item, doubted: true })) : items;
}

export function altering(meanings: Meaning[], altered: unknown): Meaning[] {
  return altered ? meanings.map((one) => (one.kind === "written" ? { ...one, altered: true } : one)) : meanings;
}

/** What follows from each meaning is as doubtful as it is. */
export function onward(meanings: Meaning[], step: (meaning: Meaning) => Meaning[]): Meaning[] {
  return withoutRepeats(meanings.flatMap((meaning) => doubting(step(meaning), meaning.doubted)));
}

/** The meanings of what may have come from any of several places. Null is none to speak of, since using it fails. */
export function mergeMeanings(sources: Meaning[][]): Meaning[] {
  const all = withoutRepeats(sources.flat());
  const real = all.filter((meaning) => !isNull(meaning));
  const agree = sources.every(
    (source) => source.every(isNull) || real.every((one) => source.some((own) => identityOf(own) === identityOf(one))),
  );
  return agree ? all : all.map((meaning) => (meaning.kind === "written" ? meaning : { ...meaning, doubted: true }));
}

export function isNull(meaning: Meaning): boolean {
  return (
    meaning.kind === "written" && meaning.expression.kind === "literal" && (meaning.expression.value ?? null) === null
  );
}

export function writtenAs<K extends Meant<"written">["expression"]["kind"]>(
  kind: K,
  meaning: Meaning,
): Of<K> | undefined {
  return meaning.kind === "written" && meaning.expression.kind === kind ? (meaning.expression as Of<K>) : undefined;
}

export function withoutRepeats(meanings: Meaning[]): Meaning[] {
  if (meanings.length < 2) return meanings;
  const unique = new Map<unknown, Meaning>();
  for (const meaning of meanings)
    if (unique.get(identityOf(meaning))?.doubted ?? !unique.has(identityOf(meaning)))
      unique.set(identityOf(meaning), meaning);
  return [...unique.values()].slice(0, MOST);
}

function identityOf(meaning: Meaning): unknown {
  switch (meaning.kind) {
    case "unknown":
      return "";
    case "namespace":
    case "foreign":
    case "module":
      return `${meaning.kind} ${meaning.path}`;
    case "symbol":
      return meaning.symbol;
    case "method":
      return meaning.member;
    case "value":
      return typeKey(meaning.type);
    case "instance":
      return meaning.definition;
    case "written":
      return meaning.expression;
  }
}
