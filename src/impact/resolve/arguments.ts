// Which parameter each argument of a call goes to, and which overloads take the call.
import { type Answer, all } from "../../compare/answer.ts";
import type { Member, Signature } from "../../model/symbol.ts";
import type { Api } from "../api.ts";
import type { Argument } from "../form.ts";
import { fits } from "./fits.ts";
import { type Context, isNull } from "./meaning.ts";

export interface Match {
  signature: Signature;
  /** An argument that is not here has no parameter, or follows a spread. */
  parameters: Map<Argument, Member>;
  /** Whether it has a place for each argument, of the right type. */
  takes: Answer;
  /** The required parameters that no argument goes to. */
  missing: Member[];
  /** How well it takes the call. */
  score: number;
}

/** What a spread may bring, beyond what is spelled out. */
export function mayBring(given: Argument[], { passing }: Member): boolean {
  return given.some(({ spread }) => (spread === "keywords" ? passing !== "position" : spread && passing !== "keyword"));
}

export function matchArguments(context: Context, given: Argument[], signature: Signature, api: Api): Match {
  const positional = signature.parameters.filter(({ passing }) => passing === undefined || passing === "position");
  const rest = (way: Member["passing"]): Member | undefined =>
    signature.parameters.find(({ passing }) => passing === way);
  const parameters = new Map<Argument, Member>();
  const answers: Answer[] = [];
  let isCounted = true;
  for (const argument of given) {
    const { keyword, spread } = argument;
    isCounted &&= spread !== "positions";
    if (spread || (keyword === undefined && !isCounted)) continue;
    const named = signature.parameters.find(
      ({ name, passing }) => name === keyword && (passing === undefined || passing === "keyword"),
    );
    const parameter = keyword === undefined ? (positional.shift() ?? rest("rest")) : (named ?? rest("rest-keywords"));
    const isTwice = named && [...parameters.values()].includes(named);
    if (parameter) parameters.set(argument, parameter);
    const values = context.meaningsOf(argument.value);
    const isLeftOut = !parameter?.required && values.length > 0 && values.every(isNull);
    answers.push(
      !parameter || isTwice ? "no" : isLeftOut ? "yes" : fits(context, values, argumentType(parameter, api), api),
    );
  }
  const taken = new Set(parameters.values());
  const missing = signature.parameters.filter((one) => one.required && !taken.has(one) && !mayBring(given, one));
  const count = (answer: Answer): number => answers.filter((one) => one === answer).length;
  const score = -(count("no") * 100 + missing.length * 10 + count("unknown"));
  return { signature, parameters, takes: all(answers), missing, score };
}

/** The type of one argument. */
export function argumentType({ type, passing }: Member, { usage }: Api): Member["type"] {
  if (passing !== "rest" || !usage.restIsList) return type;
  return type?.kind === "list" ? type.item : undefined;
}

/** The overloads that a call may mean: the first that surely takes it, or else all that come nearest. */
export function bestMatches(context: Context, given: Argument[], signatures: Signature[], api: Api): Match[] {
  const matches = signatures.map((signature) => matchArguments(context, given, signature, api));
  const best = Math.max(...matches.map(({ score }) => score));
  return matches.filter(({ score }) => score === best).slice(0, best === 0 ? 1 : 4);
}
