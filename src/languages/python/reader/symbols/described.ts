import { flag } from "../../../../model/facts.ts";
import { lastPart } from "../../../../model/id.ts";
import type { Described } from "../../../../model/symbol.ts";
import type { Docstring } from "../docstrings/index.ts";
import { collectLineage } from "../names/lineage.ts";
import { firstTarget, resolveFullName } from "../names/resolve.ts";
import type { Binding, BindingPlace, Definition } from "../names/scope.ts";
import { readMessage, warningIn } from "../names/warnings.ts";
import {
  argumentOf,
  asKind,
  type Expression,
  expressionsIn,
  type FunctionStatement,
  listOperands,
  type Statement,
  statementsIn,
} from "../syntax/outline.ts";
import type { Context } from "./context.ts";

const DEPRECATING =
  /^_?(deprecated|deprecate|deprecate_func|(deprecated|deprecate)_(function|method|class|property|api))$/i;

export function parseDocs(context: Context, raw: string | undefined): Docstring | undefined {
  return raw ? context.parseDocstring(raw) : undefined;
}

/** What a docstring and decorators say of a definition. `warning` is a deprecation that its body gives. */
export function describe(
  context: Context,
  place: BindingPlace,
  docstring: Docstring | undefined,
  decorators: Expression[] = [],
  warning?: string,
): Described {
  const names = decorators.map((decorator) => lastPart(resolveFullName(context.program, place, decorator)));
  const deprecating = decorators[names.findIndex((name) => DEPRECATING.test(name))];
  const messages = [deprecating && deprecationBy(context, place, deprecating), docstring?.deprecated, warning];
  const stage = names.find((name) => name === "experimental" || name === "beta");
  return {
    docs: docstring?.text || undefined,
    deprecated: messages.find(Boolean) ?? messages.find((message) => message !== undefined),
    stability: stage ?? docstring?.stability,
    markedInternal: flag(docstring?.isPrivate || names.some((name) => /^_?(internal|private)(_api)?$/.test(name))),
  };
}

function deprecationBy(context: Context, place: BindingPlace, found: Expression): string {
  const given = ["message", "msg", "reason", "details"].map((name) => argumentOf(found, name)).find(Boolean);
  const message = readMessage(context.program, place, given ?? argumentOf(found, "", 0)) ?? "";
  // Some libraries take a version first.
  return /^v?\d[\w.]*$/.test(message) ? "" : message.trim();
}

/** The definition in the source that one in a stub stands for, which has the docs and the body. */
export function findImplementation<T extends Definition>(context: Context, definition: T): T | undefined {
  const { module, owner, name, file } = definition;
  if (!module.hasStub || file !== module.file) return undefined;
  const scope = owner ? findImplementation(context, owner)?.scope : module.scope;
  let bindings = scope?.get(name)?.filter((binding) => owner || binding.behindStub);
  // The source may import it from a module that has a stub too.
  for (let hops = 0; bindings?.[0]?.kind === "import" && hops < 10; hops++) {
    const { from, imported = "" } = bindings[0];
    const next = context.program.modules
      .get(from)
      ?.scope.get(imported)
      ?.filter((binding) => binding.file.endsWith(".py"));
    if (!next?.length) break;
    bindings = next;
  }
  const found = firstTarget(context.program, bindings);
  return found?.kind === definition.kind && found !== definition ? (found as T) : undefined;
}

/** Whether a stub declares a class, function or constant that its source, which can be read in full, does not bind. */
export function isOnlyInStub(context: Context, { module, owner, name, file, kind }: Binding): boolean {
  if (!module.hasStub || file !== module.file || module.dynamic || module.starSources.length > 0) return false;
  if (!owner)
    return (
      module.statements.some(({ behindStub }) => behindStub) &&
      !module.scope.get(name)?.some(({ behindStub }) => behindStub)
    );
  // An attribute may be set anywhere, and a decorator or an outside base may supply a method.
  const source = kind === "function" ? findImplementation(context, owner) : undefined;
  const lineage = source && collectLineage(context.program, source);
  if (!lineage || lineage.incomplete || lineage.outside.some((base) => base !== "builtins.object")) return false;
  return lineage.classes.every(({ scope, statement }) => !scope.has(name) && statement.decorators.length === 0);
}

/** The parameters that a function warns of whenever they are given, with the message and where each is handed on. */
export function deprecatedParameters(
  context: Context,
  place: BindingPlace,
  statement: FunctionStatement,
): [string, Pick<Described, "deprecated" | "forwardsTo">][] {
  const names = new Set(statement.parameters.map((parameter) => parameter.name));
  const inBlock = (block: Statement[]): ReturnType<typeof deprecatedParameters> =>
    block.flatMap((branch) => {
      if (branch.kind !== "if") return [];
      const deprecated = warningIn(context.program, place, branch.body);
      const tested = deprecated === undefined ? [] : givenIn(branch.test, statement, names);
      const findReceiver = (name: string): string | undefined =>
        statementsIn(branch.body)
          .flatMap((each) =>
            each.kind === "assign" && each.value === name && typeof each.target === "string" ? each.target : [],
          )
          .find((target) => names.has(target));
      const own = tested.map((name): [string, Described] => [name, { deprecated, forwardsTo: findReceiver(name) }]);
      return [...own, ...inBlock(branch.otherwise)];
    });
  return inBlock(statement.body ?? []);
}

/** The function or method to which a deprecated one hands all its arguments, as they are. */
export function findShimTarget({ body = [], parameters }: FunctionStatement, hasReceiver: boolean): string | undefined {
  const last = body.at(-1);
  const call = last?.kind === "return" ? asKind(last.value, "call") : undefined;
  const own = parameters.slice(hasReceiver ? 1 : 0);
  const isPassed = (item: Expression, index: number): boolean => {
    const keyword = asKind(item, "keyword");
    const value = keyword?.value ?? asKind(item, "operator")?.items[0] ?? item;
    return value === own[index]?.name && (!keyword || keyword.name === value);
  };
  const isPlain =
    body.every(({ kind }) => kind !== "if") && call?.items.length === own.length && call.items.every(isPassed);
  return isPlain && typeof call.of === "string" ? call.of : undefined;
}

/** The parameters for which a test only asks whether they were given. One that looks at the value deprecates less. */
function givenIn(test: Expression, statement: FunctionStatement, names: Set<string>): string[] {
  const either = listOperands(test, "or");
  if (either) return either.flatMap((part) => givenIn(part, statement, names));
  const both = listOperands(test, "and");
  if (both) {
    const about = both.filter((part) =>
      expressionsIn(part).some((each) => typeof each === "string" && names.has(each)),
    );
    return about.length === 1 ? about.flatMap((part) => givenIn(part, statement, names)) : [];
  }
  const comparison = asKind(test, "operator");
  const [subject, other] = comparison?.items ?? [test];
  const parameter = statement.parameters.find(({ name }) => name === subject);
  if (!parameter || (parameter.value === undefined && !parameter.passing?.startsWith("rest"))) return [];
  const isGiven = !comparison
    ? parameter.value !== "True"
    : comparison.operator === "not"
      ? parameter.value === "True"
      : /^(is not|!=)$/.test(comparison.operator) && JSON.stringify(other) === JSON.stringify(parameter.value);
  return isGiven ? [parameter.name] : [];
}
