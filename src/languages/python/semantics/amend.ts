// Where Python makes more or less of a change than the rules do.
import { type Delta, lost } from "../../../compare/delta.ts";
import { removalVerdict } from "../../../compare/removal.ts";
import type { Verdict } from "../../../compare/verdict.ts";
import { code, say } from "../../../model/sentence.ts";

export function amend(verdict: Verdict, delta: Delta): Partial<Verdict> | undefined {
  const { symbol, member, old, call, redirected } = delta.place ?? {};
  // Another class's variable arguments were never meant to stand in for this one's parameters.
  if (redirected && verdict.edit === "absorbed") return { ...removalVerdict(), edit: undefined, advice: undefined };
  if (delta.facet === "async" && Boolean(call?.before.wrapped) !== Boolean(call?.after.wrapped)) {
    return { severity: "caution", advice: say`A decorator wraps it, so check whether its callers must change.` };
  }
  if (delta.facet === "readonly" && verdict.severity === "breaking" && member?.unenforced) {
    return { advice: say`Type checkers refuse assignments to it, which still work.` };
  }
  if (delta.facet === "static" && lost(delta) && member?.declaredOnly && !old?.member?.declaredOnly) {
    return {
      severity: "breaking",
      title: (subject) => say`${subject.all} no longer ${subject.verb("has", "have")} a value`,
      advice: say`It is only annotated now. Set it before anything reads it, or give it a value in your subclass.`,
    };
  }
  if (delta.facet !== "member" || !lost(delta) || verdict.severity !== "breaking" || !member) return undefined;
  const serves = symbol?.members?.find(({ name }) => name === "__getattr__")?.serves;
  const isServed = serves === "members" || (serves === "fields" && member.kind === "field");
  // A deprecation announced the end of it, whatever else the class answers for.
  if (!isServed || member.name.startsWith("__") || member.deprecated !== undefined || member.kind === "enum-value")
    return undefined;
  return {
    severity: "caution",
    edit: "served",
    title: (subject) =>
      say`${subject.all} ${subject.verb("is", "are")} no longer declared, but ${code("__getattr__")} may still serve ${subject.verb("it", "them")}`,
    advice: say`Check that it still gives what you expect.`,
  };
}
