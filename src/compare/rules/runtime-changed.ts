import pep440 from "@renovatebot/pep440";
import { code, formatList, say } from "../../model/sentence.ts";
import { both } from "../delta.ts";
import type { Rule } from "../rule.ts";

const VERSIONS = ["2.7", ...Array.from({ length: 30 }, (_, minor) => `3.${minor}`)];

export const runtimeChanged: Rule<"runtime"> = {
  id: "runtime-changed",
  facet: "runtime",
  kind: "packaging",
  verdict: "Caution where versions are dropped; else compatible",
  explanation:
    "The package supports other versions of Python. Installers keep users of a dropped version on an older release, so no running code breaks.",
  judge(delta) {
    const ranges = both(delta);
    if (!ranges) return undefined;
    const [before, after] = ranges;
    const dropped = VERSIONS.filter((version) => supports(before, version) && !supports(after, version));
    const texts = { before: before || "any", after: after || "any" };
    if (dropped.length > 0 && dropped.length <= 4) {
      return {
        severity: "caution",
        title: () => say`Python ${formatList(dropped)} ${dropped.length > 1 ? "are" : "is"} no longer supported`,
        advice: say`Move to a Python that meets ${code(after)} before you upgrade.`,
        ...texts,
      };
    }
    return {
      severity: dropped.length > 0 ? "caution" : "compatible",
      title: () =>
        after
          ? say`The package now needs Python ${code(after)}`
          : say`The package no longer limits the version of Python`,
      ...texts,
    };
  },
};

function supports(range: string, version: string): boolean {
  return !range || [version, `${version}.99`].some((patch) => pep440.satisfies(patch, range));
}
