// For each rule, the uses that its changes affect.
import type { Answer } from "../../compare/answer.ts";
import { CALL, CONSTRUCT } from "../../model/built-ins.ts";
import type { Change } from "../../model/change.ts";
import { lastPart, parentPath } from "../../model/id.ts";
import { splitAddress } from "../address.ts";
import { listSignatures, newAt } from "../branches.ts";
import type { Context } from "../resolve/meaning.ts";
import type { Use } from "../uses/use.ts";
import { type AffectedUseTest, is, NOT, when } from "./affected-use.ts";
import { constrains } from "./constraints.ts";
import { misfits, retypes, surprises, swapsSibling } from "./types.ts";

/** Any use of the thing itself. */
const mentions: AffectedUseTest = (use) =>
  when(
    is(use, "name", "read", "write", "pass") ||
      (use.kind === "override" && use.declares !== "no" && use.declares !== "optional"),
  );

/** Any but an import, which works as before. */
const employs: AffectedUseTest = (use, change, context) =>
  use.kind === "name" && use.role === "import" ? "no" : mentions(use, change, context);

const makes: AffectedUseTest = (use) => when(use.kind === "call");
const omits: AffectedUseTest = (use) => when(use.kind === "omit");
const never: AffectedUseTest = () => "no";

/** A rule that is not listed may affect any use of its subject. */
const byDefault: AffectedUseTest = (use, change, context) => when(employs(use, change, context) === "yes", "unknown");

const requires: AffectedUseTest = (use, _, context) => {
  if (use.kind === "override") return when(use.declares === "no");
  const next = newAt(context, use.address);
  if (use.kind === "lack") return when(use.promised || next.some((one) => "abstract" in one && one.abstract));
  // The server fills in a default before it checks what is required.
  const isFilled = context.usage.sendsToServer && next.some(({ value }) => value);
  return when(use.kind === "omit" && !use.partial && !isFilled);
};

const AFFECTED_USE_TESTS: Record<string, AffectedUseTest> = {
  "symbol-removed": (use) => when(is(use, "name") || use.kind === "load"),
  "symbol-unlisted": (use) => when(use.kind === "name" && use.spelled),
  "path-removed": (use, { subject }, { before, after, usage }) => {
    if (use.kind === "load") return when(parentPath(subject) === use.path);
    if (use.kind !== "name" || !use.spelled || after.symbols.has(use.path)) return "no";
    const isCovered = usage.modules?.reportsOnePath && !before.snapshot.namespaces.has(parentPath(use.path));
    return when(use.path === subject || (isCovered && lastPart(use.path) === lastPart(subject)));
  },
  "made-type-only": (use, { subject }, { after, usage }) => {
    if (use.kind !== "name" || use.role === "import" || use.role === "annotation") return "no";
    const next = after.symbols.get(use.path);
    const paths = next && usage.typeOnlyPaths?.(next);
    return when(
      use.path === subject || (paths ? paths.includes(use.path) : next && next === after.symbols.get(subject)),
    );
  },
  "kind-changed": (use, change, context) =>
    when(
      employs(use, change, context) === "yes",
      change.target?.member && change.severity === "breaking" ? "yes" : "unknown",
    ),
  "value-changed": (use, change, context) => when(!is(use, "write", "override"), employs(use, change, context)),
  deprecated: mentions,
  "namespace-deprecated": (use) => when(use.kind === "name"),
  "module-format-changed": (use) => when(use.kind === "load" && use.required, "unknown"),

  "member-removed": (use, change, context) => {
    // A subclass that assigns an attribute has it, whatever its base does.
    if (use.kind === "write" && use.inherited && context.usage.assignmentDeclares) return "unknown";
    const [, name] = splitAddress(use.address);
    return use.kind === "call" ? when(name === CALL || name === CONSTRUCT) : mentions(use, change, context);
  },
  "required-member-added": requires,
  "made-required": (use, change, context) => (use.kind === "override" ? "no" : requires(use, change, context)),
  "made-optional": surprises,
  "abstract-changed": (use) => when(use.kind === "lack"),
  "enum-value-added": (use) => when(use.kind === "test", "unknown"),
  "readonly-changed": (use, _, { usage }) => when(use.kind === "write" || (use.kind === "pass" && usage.sendsToServer)),
  "protected-changed": (use) => when((use.kind === "read" || use.kind === "write") && !use.inherited),
  "static-changed": (use, _, context) => {
    const isStatic = newAt(context, use.address).some((one) => "static" in one && one.static);
    return when(use.kind === "read" && Boolean(use.onClass) !== isStatic);
  },
  "construction-changed": (use, _, context) => {
    const isPrivate = newAt(context, use.address).some(
      (one) => "id" in one && context.usage.hasPrivateConstructor?.(one),
    );
    return when((use.kind === "call" && (isPrivate || !use.above)) || (use.kind === "extend" && isPrivate));
  },
  "base-removed": (use) => when(is(use, "test", "stray"), "unknown"),

  "required-parameter-added": requires,
  "parameter-removed": (use, { successor }) => {
    if (use.kind === "override") return when(use.declares === "required");
    if (use.kind !== "pass") return "no";
    if (use.member.passing?.startsWith("rest")) return when(!use.lands);
    // By position, an argument does not see a parameter's name.
    if (use.by === "position" && use.fresh && use.lands?.passing !== "rest")
      return when(lastPart(successor ?? "") !== use.lands?.name, "unknown");
    return "yes";
  },
  "parameter-moved": (use) => when(use.kind === "pass" && use.by === "position"),
  "parameter-passing-restricted": (use, _, context) => {
    const isByName = newAt(context, use.address).some((one) => "passing" in one && one.passing === "keyword");
    return when(use.kind === "pass" && use.by === (isByName ? "position" : "name"));
  },
  "default-changed": omits,
  "environment-changed": omits,
  "async-changed": (use, _, context) => {
    const isAsync = newAt(context, use.address)
      .flatMap(listSignatures)
      .some((one) => one.async ?? one.asyncGenerator);
    if (use.kind === "override") return when(use.routine && Boolean(use.routine.async) !== isAsync);
    return when(use.kind === "call" && !(isAsync && use.awaited));
  },
  "overload-removed": (use) =>
    use.kind !== "call" ? "no" : !use.taken || use.taken.missing.length ? "yes" : NOT[use.taken.takes],
  "overload-deprecated": (use) =>
    when(
      use.kind === "call" && use.taken?.signature.deprecated !== undefined,
      use.kind === "call" && use.taken?.takes === "yes" ? "yes" : "unknown",
    ),

  "type-narrowed": misfits,
  "type-fixed": misfits,
  "type-widened": surprises,
  "type-changed": retypes,
  "type-twin-swapped": swapsSibling,
  "type-parameters-changed": (use, _, context) => {
    if (use.kind !== "instantiate") return "no";
    const lists = newAt(context, use.address).flatMap((one) =>
      "id" in one && one.kind !== "function" ? [one.generics] : listSignatures(one).map(({ generics }) => generics),
    );
    const isCounted = lists.some(
      (list = []) => use.typeArguments <= list.length && use.typeArguments >= list.filter((one) => !one.default).length,
    );
    return isCounted ? when(use.typeArguments > 0, "unknown") : "yes";
  },
  "constraint-tightened": constrains,
  "constraint-changed": constrains,
  "constraint-relaxed": surprises,

  "token-changed": makes,
  "token-alias-changed": (use) => when(use.kind === "call", "unknown"),
  "secret-changed": mentions,
  "replacement-changed": (use) => when(use.kind === "pass"),
  "wire-name-changed": (use, { before }) =>
    when(use.kind === "pass" && use.written === before && before !== use.member.name),
  "serving-changed": mentions,
  "address-changed": (use) => when(use.kind === "name", "unknown"),
  // These concern a cluster and its clients, and no line of a manifest.
  "storage-changed": never,
  "feature-changed": never,
};

/** Rules whose changes concern a whole project or cluster, so that finding no line says nothing of them. */
export function isBeyondLines({ rule, target }: Change): boolean {
  return AFFECTED_USE_TESTS[rule] === never || (!target && rule !== "namespace-deprecated");
}

export function affectsUse(use: Use, change: Change, context: Context): Answer {
  return (AFFECTED_USE_TESTS[change.rule] ?? byDefault)(use, change, context);
}
