import { say } from "../../model/sentence.ts";
import type { Rule } from "../rule.ts";

export const storageChanged: Rule<"storage"> = {
  id: "storage-changed",
  facet: "storage",
  kind: "changed",
  verdict: "Caution",
  explanation:
    "Objects of a custom resource are stored in another version. Those already stored stay as they are until they are written again.",
  judge: () => ({
    severity: "caution",
    title: (subject) => say`${subject.all} ${subject.verb("is", "are")} now the stored version`,
    advice: say`Migrate stored objects before a later release drops the old version.`,
  }),
};
