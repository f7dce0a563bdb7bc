import { code, say } from "../../model/sentence.ts";
import { gained, lost } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const moduleFormatChanged: Rule<"format"> = {
  id: "module-format-changed",
  facet: "format",
  kind: "packaging",
  verdict: "Breaking where a format is dropped; else compatible",
  explanation:
    "The main entry of an npm package comes as CommonJS or as an ES module where it did not, or the reverse.",
  judge(delta) {
    const name = (gained(delta) ?? lost(delta)) === "esm" ? "an ES module" : "CommonJS";
    if (gained(delta)) return { severity: "compatible", title: () => say`The package now comes as ${name}` };
    return {
      severity: "breaking",
      title: () => say`The package no longer comes as ${name}`,
      advice:
        lost(delta) === "esm"
          ? say`Check your named and default imports: only names that Node can detect in CommonJS still import.`
          : say`Load it with ${code("import")}. Only Node 20.19, 22.12 and later can ${code("require")} an ES module.`,
    };
  },
};
