import type { Context } from "../context.ts";
import { dedent, joinLines, type Line, trimLines, withText } from "../lines.ts";
import type { Attributes, Block } from "../nodes.ts";

export interface Directive {
  name: string;
  at: Line;
  /** The lines from the name to the options: an argument for some directives, the first paragraph for others. */
  lead: Line[];
  argument: string;
  options: Attributes;
  body: Line[];
}

export type DirectiveReader = (directive: Directive, context: Context) => Block[];
export type DirectiveTable = [names: string, read: DirectiveReader][];

const OPTION = /^:([\w-]+):(?: +(.*))?$/;

/** `at` holds what follows the name. Only in reStructuredText may that go on in the lines below. */
export function splitDirective(name: string, at: Line, rest: readonly Line[], context: Context): Directive {
  let index = 0;
  const peek = (): string => rest[index]?.text ?? "";
  if (context.syntax === "rst") while (peek() && !OPTION.test(peek())) index++;
  const lead = trimLines([at, ...rest.slice(0, index)]);
  const options: Attributes = {};
  const isFenced = context.syntax !== "rst" && peek() === "---" && rest.some(({ text }, at) => at && text === "---");
  if (isFenced) index++;
  for (let key = ""; index < rest.length; index++) {
    const [, found, value = ""] = OPTION.exec(isFenced ? `:${peek()}` : peek()) ?? [];
    if (found) {
      key = found.toLowerCase();
      options[key] = context.syntax === "rst" ? value : value.replace(/^(["'])(.*)\1$|^[|>]-?$|^true$/, "$2");
    } else if (isFenced && peek() === "---") {
      index++;
      break;
    } else if (key && peek().startsWith(" ") && (isFenced || context.syntax === "rst"))
      options[key] = `${options[key]} ${peek().trim()}`.trim();
    else if (!isFenced) break;
  }
  const body = trimLines(rest.slice(index));
  const argument = joinLines(lead).replace(/\s+/g, " ").trim();
  return { name, at, lead, argument, options, body: context.syntax === "rst" ? dedent(body) : body };
}

/** All text of a directive that takes no argument. */
export function contentOf({ at, lead, body }: Pick<Directive, "at" | "lead" | "body">): Line[] {
  return trimLines([...lead, withText(at, ""), ...body]);
}

export function toNumber(option: string | undefined): number | undefined {
  return /^-?\d{1,9}$/.test(option ?? "") ? Number(option) : undefined;
}
