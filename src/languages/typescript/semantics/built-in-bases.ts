// The classes of JavaScript and Node that packages extend most, and what they hand down.
import { listAncestors } from "../../../compare/ancestors.ts";
import type { Snapshot } from "../../../model/snapshot.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";

const ERROR = /^(Aggregate|Eval|Range|Reference|Syntax|Type|URI)?Error$/;
const EMITTER =
  /^(on|once|off|emit|(add|remove|prepend(Once)?)Listener|removeAllListeners|(rawL|l)isteners|listenerCount|eventNames|[gs]etMaxListeners)$/;

const MEMBERS: [base: RegExp, members: RegExp][] = [
  [ERROR, /^(name|message|stack|cause)$/],
  [/^(events\.|stream\.|(net|http|https)\.(Server|Socket)$)/, EMITTER],
  [/^EventTarget$/, /^((add|remove)EventListener|dispatchEvent)$/],
];

export function builtInBases(id: string): string[] | undefined {
  return id === "Error" ? [] : ERROR.test(id) ? ["Error"] : undefined;
}

export function inheritsBuiltIn(symbol: ApiSymbol, member: string, snapshot: Snapshot): boolean {
  const ancestors = [...listAncestors(symbol, snapshot).keys()];
  return MEMBERS.some(([base, members]) => members.test(member) && ancestors.some((key) => base.test(key)));
}
