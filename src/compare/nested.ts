// How a place within a schema's fields is named.
import type { Target } from "../model/change.ts";
import { pathText } from "../model/nested.ts";
import type { DeltaPlace } from "./delta.ts";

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
  const spaced = place.symbol.operation ?? place.symbol.customResource;
  return spaced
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
