// `{@inheritDoc Other.name}`, which comments.ts has made a pointer, takes the docs of what it names.
import { splitPath } from "../../../../model/id.ts";
import type { TypeScriptSymbol } from "../../model.ts";

export function inheritDocs(symbols: Map<string, TypeScriptSymbol>): void {
  for (const symbol of symbols.values()) {
    const find = (docs: string | undefined): string | undefined => {
      const path = /^See `([\w$.#]+)`\.$/.exec(docs ?? "")?.[1]?.replace("#", ".");
      if (path === undefined) return undefined;
      const [owner, name] = splitPath(`${symbol.namespace}.${path}`);
      const named = symbols.get(`${owner}.${name}`) ?? symbols.get(owner)?.members?.find((one) => one.name === name);
      return named?.docs && `${named.docs}\n\n${docs}`;
    };
    const inherit = <T extends { docs?: string }>(one: T): T =>
      find(one.docs) ? { ...one, docs: find(one.docs) } : one;
    const members = symbol.members?.some(({ docs }) => find(docs)) ? symbol.members.map(inherit) : undefined;
    symbols.set(symbol.id, inherit(members ? { ...symbol, members } : symbol));
  }
}
