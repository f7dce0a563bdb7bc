import { code, formatList, say } from "../../model/sentence.ts";
import { both } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const engineChanged: Rule<"engine"> = {
  id: "engine-changed",
  facet: "engine",
  kind: "packaging",
  verdict: "Caution where versions are dropped; else compatible",
  explanation:
    "An npm package supports other versions of Node, or of another tool in its `engines`. On a dropped version npm only warns, unless `engine-strict` is set, and the package may or may not work.",
  judge(delta, { language }) {
    const { ranges, runtimeEngine } = language.semantics;
    const [old, next] = both(delta) ?? [];
    if (!old || !next) return undefined;
    const [before, after] = [old.range, next.range];
    const keeps = ranges?.keeps(before, after);
    if (keeps && ranges?.keeps(after, before)) return undefined;
    const engine = next.name === "node" ? "Node" : code(next.name);
    const texts = { before: before || "any", after: after || "any" };
    if (keeps) {
      const title = after
        ? say`The package now supports ${engine} ${code(after)}`
        : say`The package no longer limits the version of ${engine}`;
      return { severity: "compatible", title: () => title, ...texts };
    }
    const dropped = ranges && next.name === runtimeEngine && before ? ranges.droppedMajors(before, after) : [];
    const gone = dropped.length > 0 && dropped.length <= 4 ? say`, which drops ${formatList(dropped)}` : "";
    return {
      severity: "caution",
      title: () => say`The package now needs ${engine} ${code(after)}${gone}`,
      advice: say`Move to a version that fits before you upgrade.`,
      ...texts,
    };
  },
};
