// What an annotation tells a reader beyond its type.
import { listOptions, type Type } from "../../../../model/type.ts";
import { parseDocstring } from "../docstrings/index.ts";
import { resolve, resolveFullName } from "../names/resolve.ts";
import { asKind, type Expression, listOperands, stringOf } from "../syntax/outline.ts";
import type { Context } from "./context.ts";
import type { TypePlace } from "./types.ts";

/** The text in `Annotated[…, Doc("…")]`, which is Markdown. */
export function readAnnotatedDocs(context: Context, place: TypePlace, annotation?: Expression): string | undefined {
  const call = asKind(annotation, "subscript")
    ?.items.map((item) => asKind(item, "call"))
    .find((one) => one && resolveFullName(context.program, place, one).endsWith(".Doc"));
  const text = stringOf(call?.items[0]);
  return text && parseDocstring(text, { markup: "markdown" }).text;
}

/** A private alias is written out in the type. Where that is long, a signature reads better with the author's name for it. */
export function spellAlias(context: Context, place: TypePlace, annotation: Expression, type: Type): string | undefined {
  if (listOptions(type).length < 4) return undefined;
  const names = listOperands(annotation, "|") ?? [annotation];
  if (!names.every((name) => typeof name === "string")) return undefined;
  const hasAlias = names.some((name) => resolve(context.program, place, name).kind === "variable");
  return hasAlias && names.length < listOptions(type).length ? names.join(" | ") : undefined;
}
