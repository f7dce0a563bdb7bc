// Most classes of a release are as they were in the one before. A class is unchanged if it has the same statement, and
// every name that it mentions means what it did. What was made of it is then taken over. In doubt, it is read again.
import { isWithin } from "../../../../model/id.ts";
import { fullName, resolve } from "../names/resolve.ts";
import type { ClassDefinition, Definition, Module, Target } from "../names/scope.ts";
import { collectMentions } from "../syntax/mentions.ts";
import type { Statement } from "../syntax/outline.ts";
import { type Context, type Earlier, publicIdOf, type Use } from "./context.ts";

const MAX_DEPTH = 50;

export function asEarlier(context: Context): Earlier {
  return { context, verdicts: new Map(), names: { types: new Map(), values: new Map() } };
}

/** What `make` gives. It may depend on the class, on what that names, and on `inputs`, which are compared by identity. */
export function reused<T>(
  context: Context,
  definition: ClassDefinition,
  step: string,
  inputs: unknown[],
  make: () => T,
): T {
  const { earlier } = context;
  const old = earlier?.context.program.modules
    .get(definition.module.name)
    ?.scope.get(definition.name)
    ?.find((binding) => binding.kind === "class" && binding.statement === definition.statement);
  const previous = old?.kind === "class" ? earlier?.context.made.get(old)?.get(step) : undefined;
  const isValid =
    earlier &&
    old?.kind === "class" &&
    previous?.inputs.every((input, index) => input === inputs[index]) &&
    isSameTarget({ context, earlier, depth: 0 }, old, definition, "values");
  const result = isValid ? (previous?.result as T) : make();
  context.made.set(definition, (context.made.get(definition) ?? new Map()).set(step, { inputs, result }));
  return result;
}

interface Question {
  context: Context;
  earlier: Earlier;
  depth: number;
}

function isSameTarget(question: Question, old: Target, next: Target, use: Use): boolean {
  const { context, earlier } = question;
  if (old.kind !== next.kind || old.name !== next.name) return false;
  if (old.kind === "external" || next.kind === "external") return true;
  // Through a module that is a value, any of its names could be reached.
  if (old.kind === "module" || next.kind === "module") return use === "types";
  const id = publicIdOf(context, next);
  if (next.kind === "unknown" || id !== publicIdOf(earlier.context, old)) return false;
  // A private class gets its id by being read.
  if (next.kind === "class" && (use === "types" || id === undefined)) return id !== undefined;
  let verdict = earlier.verdicts.get(next);
  if (verdict === undefined) {
    // Definitions that use each other in a circle find this.
    earlier.verdicts.set(next, false);
    verdict = question.depth < MAX_DEPTH && isSameDefinition({ ...question, depth: question.depth + 1 }, old, next);
    earlier.verdicts.set(next, verdict);
  }
  return verdict;
}

function isSameDefinition(question: Question, old: Definition, next: Definition): boolean {
  if (old.module.hasStub || next.module.hasStub || old.file !== next.file || fullName(old) !== fullName(next)) {
    return false;
  }
  if (old.owner || next.owner) {
    return (
      next.kind !== "class" && !!old.owner && !!next.owner && isSameTarget(question, old.owner, next.owner, "values")
    );
  }
  const countBindings = ({ module, name, conditional }: Definition): number =>
    (conditional && module.scope.get(name)?.length) || 0;
  const [before, after] = [listStatements(old), listStatements(next)];
  if (countBindings(old) !== countBindings(next) || before.length !== after.length) return false;
  return after.every((statement, index) => {
    if (statement !== before[index]) return false;
    const mentions = collectMentions(statement);
    // A string that is the release's version is left out of the API.
    const versions = [question.context.version, question.earlier.context.version];
    if (mentions.hasScope || versions.some((version) => version && mentions.strings.has(version))) return false;
    for (const use of ["types", "values"] as const) {
      for (const name of mentions[use]) if (!meansTheSame(question, old, next, name, use)) return false;
    }
    return true;
  });
}

function meansTheSame(question: Question, old: Definition, next: Definition, name: string, use: Use): boolean {
  const { context, earlier } = question;
  const isSameAt = (before: Definition | { module: Module }, after: Definition | { module: Module }): boolean => {
    const [was, is] = [resolve(earlier.context.program, before, name), resolve(context.program, after, name)];
    const isOwn = (target: Target, own: Definition): boolean =>
      target === own || ("owner" in target && target.owner === own);
    return isOwn(is, next) ? isOwn(was, old) : isSameTarget(question, was, is, use);
  };
  // In its own header, a definition's name means what it did before the definition.
  if (isWithin(name, next.name)) {
    return isSameAt(old, next) && isSameAt({ module: old.module }, { module: next.module });
  }
  const verdicts = earlier.names[use].get(next.module) ?? new Map<string, boolean>();
  earlier.names[use].set(next.module, verdicts);
  let verdict = verdicts.get(name);
  if (verdict === undefined) {
    const [was, is] = [old, next].map(({ module }, side) =>
      resolve((side ? context : earlier.context).program, { module }, name),
    );
    verdict = !!was && !!is && isSameTarget(question, was, is, use);
    verdicts.set(name, verdict);
  }
  return verdict;
}

function listStatements(definition: Definition): Statement[] {
  if (definition.kind === "function") return definition.statements;
  return definition.kind === "unknown" ? [] : [definition.statement];
}
