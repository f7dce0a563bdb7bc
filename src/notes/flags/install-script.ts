import { code, formatList, say } from "../../model/sentence.ts";
import { arrivals, changesForm } from "./arrivals.ts";
import type { FlagRule } from "./flag.ts";

export const installScript: FlagRule = {
  id: "install-script",
  label: "new install script",
  raise(comparison, evidence) {
    const [old, next = {}] = [evidence.before, evidence.after].map(({ packaging }) => packaging.installScripts);
    const hooks = Object.entries(next).filter(([event, command]) => old && old[event] !== command);
    if (hooks.length > 0) {
      return say`Installing it now runs ${formatList(hooks.map(([event, command]) => code(`${event}: ${command}`)))}.`;
    }
    // A wheel never has a `setup.py`, and a source tree never has `.data`, so across forms neither is news.
    if (changesForm(evidence)) return undefined;
    const run = arrivals(comparison, evidence, (path) => path === "setup.py");
    if (run) return say`New: ${run}, which runs when the package is installed from source.`;
    const placed = arrivals(comparison, evidence, (path) => /^[^/]+\.data\/scripts\//.test(path));
    return placed && say`New among the scripts that installing puts on the PATH: ${placed}.`;
  },
};
