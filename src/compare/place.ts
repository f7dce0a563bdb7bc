// Where a delta is, and how a place within a schema's fields is named.
import type { Target } from "../model/change.ts";
import type { ConstraintEdit } from "../model/constraints.ts";
import { pathText } from "../model/nested.ts";
import type { ApiSymbol, Direction, Member, Signature } from "../model/symbol.ts";
import type { Type } from "../model/type.ts";
import type { Relation } from "./answer.ts";

/** A symbol, and perhaps a member of it, a parameter of either, or both. */
interface Parts {
  symbol: ApiSymbol;
  member?: Member;
  parameter?: Member;
}

/** Where a delta is. Each part is that of the new release where it has one. */
export interface DeltaPlace extends Parts {
  /** The path by which the symbol is known here: its id, unless it was merged into another symbol. */
  path: string;
  /** The same parts in the old release, as far as it has them. */
  old?: Parts;
  direction: Direction;
  /** The two signatures, for a delta within one. With no `parameter`, the delta is about the call or its result. */
  call?: { before: Signature; after: Signature };
  /**
   * Set within a schema or an inline object, where `member` is the innermost field. `path` leads there from the
   * `holder`, or with none from the symbol. `siblings` are the fields beside it.
   */
  nested?: { holder?: Omit<Parts, "symbol">; path: string[]; siblings?: { before: Member[]; after: Member[] } };
  /** For a type that was compared branch by branch: how the rest relate, and what one side has more, if that is all. */
  branches?: Relation & { before?: Type; after?: Type };
  /** `path` now leads to another symbol, which the old release had too. */
  redirected?: true;
  /** The declarations differ in this, and the code behind them does not. */
  declaredOnly?: true;
  constraint?: ConstraintEdit;
  /** Spaces, not dots, set the fields off from the symbol in a subject: `GRPCRoute/v1 spec.rules`. */
  spaced?: boolean;
  /** The operations that reach a shared schema, in this direction. */
  reach?: ApiSymbol[];
}

/** The response that it is in, if any, and the path within the symbol or that response: `200`, `items[].name`. */
export function nestedName({ nested }: DeltaPlace): { status?: string; name: string } {
  const { holder, path = [] } = nested ?? {};
  const { member, parameter } = holder ?? {};
  const http = member?.http;
  if (!http) return { name: pathText([...[member, parameter].flatMap((one) => one?.name ?? []), ...path]) };
  if (http.in === "status") return { name: member.name };
  const isField = http.in === "body" && path.length > 0 && path[0] !== "[]" && path[0] !== "{}";
  const own = http.in === "body" ? "body" : http.status ? (http.name ?? "") : member.name;
  return { status: http.status, name: pathText(isField ? path : [own, ...path]) };
}

export function nestedSubject(place: DeltaPlace): string {
  const { status, name } = nestedName(place);
  return place.spaced
    ? [place.path, status, name].filter(Boolean).join(" ")
    : pathText([place.path, ...(name ? [name] : [])]).replace(/\.(?=\[\]|\{\})/, "");
}

export function nestedTarget({ symbol, nested }: DeltaPlace): Target {
  const { holder, path = [] } = nested ?? {};
  const ownsFirst = !holder && symbol.members?.some(({ name }) => name === path[0]);
  const member = holder ? holder.member?.name : ownsFirst ? path[0] : undefined;
  const steps = ownsFirst ? path.slice(1) : path;
  const field = steps.slice(0, steps.findLastIndex((step) => step !== "[]" && step !== "{}") + 1);
  return {
    symbol: symbol.id,
    ...(member !== undefined && { member }),
    ...(holder?.parameter && { parameter: holder.parameter.name }),
    ...(field.length > 0 && { field }),
  };
}
