import { distinct } from "../../model/order.ts";
import { code, formatList, say } from "../../model/sentence.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import type { FlagRule } from "./flag.ts";

export const newDependency: FlagRule = {
  id: "new-dependency",
  label: "new dependency",
  raise(_, { before, after }) {
    const [old, next] = [neededBy(before), neededBy(after)];
    const fresh = old && next?.filter((name) => !old.includes(name));
    return fresh?.length ? say`It now depends on ${formatList(fresh.map(code), 8)}.` : undefined;
  },
};

/** What an extra asks for comes only to those who ask for the extra. */
function neededBy({ packaging: { dependencies } }: Snapshot): string[] | undefined {
  return dependencies && distinct(dependencies.filter(({ extra }) => !extra).map(({ name }) => name));
}
