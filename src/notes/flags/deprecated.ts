import { isWithin } from "../../model/id.ts";
import { say } from "../../model/sentence.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import type { FlagRule } from "./flag.ts";

export const deprecated: FlagRule = {
  id: "deprecated",
  label: "deprecated",
  raise({ coverage }, { after, deprecated: warning }) {
    const stated = warning ?? (coverage.complete ? rootNotice(after) : undefined) ?? after.packaging.deprecated;
    const reason = stated?.replace(/\s+/g, " ").trim();
    if (reason === undefined) return undefined;
    const what = warning === undefined ? "the package" : "this release";
    return say`The publisher marks ${what} as deprecated${reason ? `: ${reason}` : ", and gives no reason."}`;
  },
};

/** What the outermost namespace says, where it holds all the others. */
function rootNotice({ namespaces }: Snapshot): string | undefined {
  const [root = "", ...others] = [...namespaces.keys()].sort();
  return others.every((id) => isWithin(id, root)) ? namespaces.get(root)?.deprecated : undefined;
}
