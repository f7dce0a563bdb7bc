// What a call calls.
import { CALL, CONSTRUCT } from "../../model/built-ins.ts";
import { flag } from "../../model/facts.ts";
import type { Signature } from "../../model/symbol.ts";
import { type Address, within } from "../address.ts";
import { listSignatures, referenceTo } from "../branches.ts";
import type { Argument, Definition, Expression, Of, Routine } from "../form.ts";
import { resolveAttribute } from "./attributes.ts";
import { type Context, doubting, type Meaning, type Meant, valueOfType, writtenAs } from "./meaning.ts";
import { resolveWholeModule } from "./names.ts";
import { valueBranches } from "./values.ts";

/** Something of the package that is called. */
export interface Callable {
  at: Address[];
  signatures: Signature[];
  /** The instance that a constructor makes. */
  makes?: Meaning;
  receiver?: Meaning;
  unbound?: true;
  doubted?: true;
}

export function listCallables(context: Context, call: Of<"call">): Callable[] {
  const { callee } = call;
  const isInit = callee.kind === "attribute" && callee.name === context.usage.impliedMethods?.init;
  if (!isInit)
    return context.meaningsOf(callee).flatMap((one) => doubting(asCallables(context, one, call), one.doubted));
  return context.meaningsOf(callee.object).flatMap((one) => {
    const found =
      one.kind === "instance" ? listConstructors(context, one.definition, call, []) : asCallables(context, one, call);
    return doubting(found, one.doubted).map((callable) => ({ ...callable, unbound: flag(one.kind !== "instance") }));
  });
}

export function asCallables(context: Context, callee: Meaning, call: Of<"call">, seen: Definition[] = []): Callable[] {
  switch (callee.kind) {
    case "method":
      return [{ ...callee, signatures: listSignatures(callee.member) }];
    case "namespace":
    case "module":
      return (resolveWholeModule(context, callee) ?? []).flatMap((one) =>
        one.kind === "module" ? [] : asCallables(context, one, call, seen),
      );
    case "symbol": {
      const { symbol } = callee;
      const { symbols, addressOf } = context.before;
      const at = [addressOf(symbol)];
      const makes = symbol.kind === "function" ? undefined : valueOfType(referenceTo(symbol));
      if (symbol.signatures || symbol.kind === "class" || symbol.kind === "enum")
        return [{ at, signatures: symbol.signatures ?? [], makes }];
      const aliased = symbol.kind === "alias" && symbol.type?.kind === "reference" && symbols.get(symbol.type.id);
      if (aliased && aliased.kind !== "alias") return asCallables(context, { ...callee, symbol: aliased }, call, seen);
      return valueCallables(context, callee, call);
    }
    case "value":
      return valueCallables(context, callee, call);
    case "instance": {
      if (callee.above) return listConstructors(context, callee.definition, call, seen);
      const name = context.usage.impliedMethods?.call;
      const methods = name ? resolveAttribute(context, [callee], name).meanings : [];
      return methods.flatMap((one) => (one.kind === "method" ? asCallables(context, one, call) : []));
    }
    case "written": {
      const definition = writtenAs("class", callee)?.definition;
      return definition && !ownConstructor(context, callee) ? listConstructors(context, definition, call, seen) : [];
    }
    case "unknown":
    case "foreign":
      return [];
  }
}

function valueCallables(context: Context, receiver: Meant<"symbol" | "value">, call: Of<"call">): Callable[] {
  const name = context.usage.impliedMethods?.call ?? (call.constructs ? CONSTRUCT : CALL);
  return valueBranches(context, receiver).flatMap(({ type, fields = [], at }): Callable[] => {
    const own = type.kind === "function" ? [{ type }] : fields.filter((one) => one.name === name);
    const signatures = own.flatMap(listSignatures);
    if (type.kind === "function")
      return [{ at, signatures: signatures.length ? signatures : [{ parameters: [], returns: type.returns }] }];
    // The calls of a constant are compared as a function's are.
    const asFunction = receiver.kind === "symbol" ? at.slice(0, 1) : [];
    return signatures.length ? [{ at: [...within(at, name), ...asFunction], signatures, receiver }] : [];
  });
}

function ownConstructor({ usage }: Context, meaning: Meaning): Expression | undefined {
  const variables = writtenAs("class", meaning)?.definition.members.variables;
  return variables?.get(usage.constructorName ?? "")?.bindings.at(-1)?.value;
}

/** The package's constructor that a class inherits. */
function listConstructors(context: Context, definition: Definition, call: Of<"call">, seen: Definition[]): Callable[] {
  if (seen.includes(definition)) return [];
  let doubted = false;
  for (const base of definition.bases) {
    const classes = context.meaningsOf(base);
    const found = classes.flatMap((one) =>
      doubting(asCallables(context, one, { ...call, constructs: true }, [...seen, definition]), one.doubted || doubted),
    );
    if (found.length || classes.some((one) => ownConstructor(context, one))) return found;
    doubted ||= classes.some(({ kind }) => kind === "unknown" || kind === "foreign");
  }
  return [];
}

/** The user's own functions that a call runs. */
export function listRoutines(context: Context, { callee }: Of<"call">): Routine[] {
  return context.meaningsOf(callee).flatMap((meaning) => {
    const own = ownConstructor(context, meaning);
    return (own ? context.meaningsOf(own) : [meaning]).flatMap((one) => writtenAs("function", one)?.routine ?? []);
  });
}

export function listArguments(call: Of<"call">, { unbound }: Callable): Argument[] {
  return unbound ? call.arguments.slice(1) : call.arguments;
}
