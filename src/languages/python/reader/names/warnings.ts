import { lastPart } from "../../../../model/id.ts";
import {
  argumentOf,
  asKind,
  type Expression,
  headOf,
  listOperands,
  type Statement,
  statementsIn,
} from "../syntax/outline.ts";
import { collectLineage } from "./lineage.ts";
import { type Program, resolve, resolveFullName } from "./resolve.ts";
import type { BindingPlace } from "./scope.ts";

const CATEGORY = /Deprecat|^FutureWarning$|^RemovedIn/;

/** The message of a deprecation warning that a block always gives; empty where it cannot be read. */
export function warningIn(
  program: Program,
  place: BindingPlace,
  block: Statement[],
  known: Record<string, string> = {},
): string | undefined {
  for (const statement of block) {
    if (statementsIn([statement]).some((inner) => inner.kind === "return")) break;
    if (statement.kind !== "call") continue;
    const head = headOf(statement.call);
    if (typeof head !== "string" || lastPart(head) !== "warn") continue;
    const message = argumentOf(statement.call, "message", 0);
    const category = argumentOf(statement.call, "category", 1) ?? asKind(message, "call")?.of;
    if (!isDeprecation(program, place, category)) continue;
    const local = block.find((each) => each.kind === "assign" && each.target === message);
    const text = local?.kind === "assign" ? local.value : message;
    return (
      readMessage(
        program,
        place,
        asKind(text, "call") && !argumentOf(statement.call, "category", 1) ? argumentOf(text, "", 0) : text,
        known,
      ) ?? ""
    );
  }
  return undefined;
}

function isDeprecation(program: Program, place: BindingPlace, category: Expression | undefined): boolean {
  if (typeof category !== "string") return false;
  const target = resolve(program, place, category);
  const names = target.kind === "class" ? collectLineage(program, target).outside : [];
  return [resolveFullName(program, place, category), ...names].some((name) => CATEGORY.test(lastPart(name)));
}

/** The text of a message, where all of it can be read. */
export function readMessage(
  program: Program,
  place: BindingPlace,
  message: Expression | undefined,
  known: Record<string, string> = {},
  depth = 0,
): string | undefined {
  if (message === undefined || depth > 20) return undefined;
  if (typeof message === "string") {
    if (Object.hasOwn(known, message)) return known[message];
    const target = resolve(program, place, message);
    return target.kind === "variable" ? readMessage(program, target, target.statement.value, {}, depth + 1) : undefined;
  }
  if (message.kind === "string") return message.value;
  const pieces = asKind(message, "template")?.items ?? listOperands(message, "+");
  const texts = pieces?.map((piece) => readMessage(program, place, piece, known, depth + 1));
  return texts?.includes(undefined) ? undefined : texts?.join("");
}
