// Which assignments a name may have its value from.
import type { Binding, Scope, Variable } from "./form.ts";

/** The scope whose variable a name is. A class's body is no scope to the functions in it. */
export function declaring(start: Scope | undefined, name: string): Scope | undefined {
  for (let scope = start; scope; scope = scope.parent)
    if ((scope === start || scope.kind !== "class") && scope.variables.has(name)) return scope;
  return undefined;
}

/** The function, or the module, that runs a scope. */
export function frameOf(scope: Scope): Scope {
  return scope.kind === "function" || !scope.parent ? scope : frameOf(scope.parent);
}

/** The last assignment that has surely run at an offset, and those that may have run since. */
export function reaching({ bindings }: Variable, offset: number): Binding[] {
  const isPast = ({ from }: Binding): boolean => from !== undefined && from <= offset;
  const [last] = bindings
    .filter((one) => isPast(one) && offset <= one.until)
    .sort((a, b) => (b.from ?? 0) - (a.from ?? 0));
  const since = last?.from ?? -1;
  const comesRound = ({ loop }: Binding): boolean => loop !== undefined && since <= loop && loop <= offset;
  return bindings.filter(
    (one) =>
      one === last || (!one.narrows && (one.from === undefined || (isPast(one) ? one.from > since : comesRound(one)))),
  );
}
