// What each expression of the user's code stands for.

import { builtIn } from "../../model/built-ins.ts";
import { once } from "../../model/memoized.ts";
import { isPrimitive, primitive } from "../../model/type.ts";
import type { Upgrade } from "../api.ts";
import { listBranches } from "../branches.ts";
import type { Expression, Of, Routine } from "../form.ts";
import type { Project } from "../project.ts";
import { resolveAttribute } from "./attributes.ts";
import { listCallables, listRoutines } from "./callables.ts";
import { callMeanings, enteredMeanings, parameterMeanings } from "./calls.ts";
import { declaredType } from "./declared.ts";
import { type Context, type Meaning, mergeMeanings, UNKNOWN, valueOfType } from "./meaning.ts";
import { moduleMeanings, nameMeanings } from "./names.ts";
import { resolveElements, resolveInstances } from "./values.ts";

export function buildContext(upgrade: Upgrade, project: Project): Context {
  // Whom a call reaches is settled first and apart, or the answer would depend on itself.
  const calls = once(() => indexCalls(startContext(upgrade, project, () => [])));
  return startContext(upgrade, project, (routine) => calls().get(routine) ?? []);
}

function indexCalls(context: Context): Map<Routine, Of<"call">[]> {
  const calls = new Map<Routine, Of<"call">[]>();
  for (const file of context.project.files)
    for (const call of context.project.moduleAt(file).expressions)
      if (call.kind === "call" && call.arguments.length > 0)
        for (const routine of listRoutines(context, call).slice(-1))
          if (!calls.get(routine)?.push(call)) calls.set(routine, [call]);
  return calls;
}

function startContext(upgrade: Upgrade, project: Project, listCalls: Context["listCalls"]): Context {
  const known = new WeakMap<Expression, Meaning[]>();
  const context: Context = {
    ...upgrade,
    project,
    listCalls,
    meaningsOf(expression) {
      let meanings = known.get(expression);
      if (!meanings) {
        // What is defined by way of itself gains nothing from that way.
        known.set(expression, []);
        meanings = resolveExpression(context, expression);
        known.set(expression, meanings);
      }
      return meanings;
    },
  };
  return context;
}

function resolveExpression(context: Context, expression: Expression): Meaning[] {
  const { meaningsOf } = context;
  switch (expression.kind) {
    case "unknown":
    case "typed":
      return [UNKNOWN];
    case "name":
      return nameMeanings(context, expression);
    case "module":
      return moduleMeanings(context, expression);
    case "attribute":
      return resolveAttribute(context, meaningsOf(expression.object), expression.name, expression.indexed).meanings;
    case "element":
      return resolveElements(context, meaningsOf(expression.of), expression.looped ?? false);
    case "entered":
      return enteredMeanings(context, meaningsOf(expression.of));
    case "call":
      return callMeanings(context, expression);
    case "parameter":
      return parameterMeanings(context, expression);
    case "decorated": {
      // Most decorators give the function back. The package's own may make one of its objects of it.
      const isOwn = expression.call.kind === "call" && listCallables(context, expression.call).length > 0;
      const made = (isOwn ? meaningsOf(expression.call) : []).filter(
        (one) => one.kind === "value" && listBranches(context.before, one.type).some(({ symbol }) => symbol),
      );
      return made.length ? made : meaningsOf(expression.plain);
    }
    case "primitive":
      return [valueOfType(primitive(expression.name))];
    case "either":
      return expression.declared
        ? expression.options.flatMap(meaningsOf)
        : mergeMeanings(expression.options.map(meaningsOf));
    case "instance": {
      const given = expression.typeArguments?.map((one) => declaredType(context, meaningsOf(one)));
      const isBare = given?.every((one) => isPrimitive(one, "any"));
      const instances = resolveInstances(context, meaningsOf(expression.of), isBare ? [] : given);
      return expression.partial ? [valueOfType(builtIn("Partial", [declaredType(context, instances)]))] : instances;
    }
    case "super":
      return resolveInstances(context, meaningsOf(expression.of)).map((one) =>
        one.kind === "instance" ? { ...one, above: true } : one,
      );
    case "literal":
    case "record":
    case "list":
    case "function":
    case "class":
      return [{ kind: "written", expression }];
  }
}
