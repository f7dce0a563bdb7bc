// What the generator writes only into decorators and constructors' bodies.

import { nonEmpty, withoutUndefined } from "../../../../model/facts.ts";
import { lastPart } from "../../../../model/id.ts";
import { byText, distinct } from "../../../../model/order.ts";
import type { Member } from "../../../../model/symbol.ts";
import { resolveFullName } from "../../reader/names/resolve.ts";
import type { ClassDefinition } from "../../reader/names/scope.ts";
import type { Context } from "../../reader/symbols/context.ts";
import { listSetupMethods } from "../../reader/symbols/fields.ts";
import { evaluate } from "../../reader/symbols/values.ts";
import {
  argumentOf,
  asKind,
  type Expression,
  expressionsIn,
  itemsOf,
  listOperands,
  type Statement,
  statementsIn,
  stringOf,
} from "../../reader/syntax/outline.ts";

export type Defaults = Pick<Member, "value" | "environment">;

export interface ResourceFacts {
  token?: string;
  tokenAliases?: string[];
  secretInputs: Set<string>;
  /** By wire name. */
  secretOutputs: Set<string>;
}

export function decoratorNamed(context: Context, definition: ClassDefinition, name: string): Expression | undefined {
  return definition.statement.decorators.find(
    (each) => resolveFullName(context.program, definition, each) === `pulumi.${name}`,
  );
}

/** The names in `@pulumi.getter(name=…)` that differ from those of their properties. */
export function readWireNames(context: Context, definition: ClassDefinition): Map<string, string> {
  const names = new Map<string, string>();
  for (const [name, [binding]] of definition.scope) {
    if (binding?.kind !== "function") continue;
    const getter = binding.statements[0]?.decorators.find(
      (each) => resolveFullName(context.program, binding, each) === "pulumi.getter",
    );
    const wireName = stringOf(argumentOf(getter, "name"));
    if (wireName && wireName !== name) names.set(name, wireName);
  }
  return names;
}

/** What `if x is None: x = …` gives each input. */
export function readDefaults(context: Context, definition: ClassDefinition): Map<string, Defaults> {
  const defaults = new Map<string, Defaults>();
  for (const statement of findSetupStatements(definition)) {
    if (statement.kind !== "if") continue;
    const [name, none] = listOperands(statement.test, "is") ?? [];
    const [first] = statement.body;
    if (typeof name !== "string" || none !== "None" || first?.kind !== "assign" || first.target !== name) continue;
    const options = listOperands(first.value, "or") ?? (first.value ? [first.value] : []);
    const lookups = options.filter((option) => /^get_env(_\w+)?$/.test(calledBy(option)));
    const fallback = options.find((option) => !lookups.includes(option));
    const value = fallback ? evaluate(context, definition, fallback) : undefined;
    const environment = lookups.flatMap(
      (lookup) => asKind(lookup, "call")?.items.flatMap((item) => stringOf(item) ?? []) ?? [],
    );
    defaults.set(
      name,
      withoutUndefined({ value: value?.computed ? undefined : value, environment: nonEmpty(environment) }),
    );
  }
  return defaults;
}

export function readResourceFacts(context: Context, definition: ClassDefinition): ResourceFacts {
  const statements = findSetupStatements(definition);
  const calls = statements
    .flatMap((each) =>
      expressionsIn(each.kind === "assign" ? each.value : each.kind === "call" ? each.call : undefined),
    )
    .filter((each) => asKind(each, "call"));
  const strings = (name: string, read: (call: Expression) => (Expression | undefined)[]): string[] =>
    calls
      .filter((call) => calledBy(call) === name)
      .flatMap((call) => read(call).flatMap((each) => stringOf(each) ?? []));
  const [passed] = strings("__init__", (call) => [argumentOf(call, "t", 0)]);
  const isProvider = definition.statement.bases.some(
    (base) => resolveFullName(context.program, definition, base) === "pulumi.ProviderResource",
  );
  const declared = stringOf(argumentOf(decoratorNamed(context, definition, "type_token"), "token", 0));
  const secrets = calls.filter((call) => calledBy(call) === "secret").map((call) => argumentOf(call, "val", 0));
  return {
    // A provider passes only its package's name.
    token: declared ?? (passed && isProvider ? `pulumi:providers:${passed}` : passed),
    tokenAliases: nonEmpty(distinct(strings("Alias", (call) => [argumentOf(call, "type_")])).sort(byText)),
    secretInputs: new Set(secrets.filter((name) => typeof name === "string")),
    secretOutputs: new Set(
      strings("ResourceOptions", (call) => itemsOf(argumentOf(call, "additional_secret_outputs")) ?? []),
    ),
  };
}

function findSetupStatements(definition: ClassDefinition): Statement[] {
  return listSetupMethods(definition).flatMap((method) => statementsIn(method.body ?? []));
}

/** The last name of what is called. */
function calledBy(expression: Expression): string {
  const callee = asKind(expression, "call")?.of;
  return typeof callee === "string" ? lastPart(callee) : (asKind(callee, "attribute")?.name ?? "");
}
