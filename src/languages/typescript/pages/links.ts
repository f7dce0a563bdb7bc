// MDN's and TypeScript's own docs, and the roles of Sphinx's JavaScript domain.
import type { ApiSymbol, Member } from "../../../model/symbol.ts";

const MDN = "https://developer.mozilla.org/docs/Web";
const OBJECTS =
  /^(Array(Buffer)?|Date|(Type|Range)?Error|Function|(Weak)?(Map|Set)|Promise|RegExp|Uint8Array|(Async)?(Generator|Iterator))$/;
const PRIMITIVES: Record<string, string> = {
  string: "String",
  number: "Number",
  boolean: "Boolean",
  bigint: "BigInt",
  symbol: "Symbol",
};
const WEB =
  /^(Abort(Controller|Signal)|Blob|Document|Element|Event(Target)?|File|FormData|Headers|HTML\w*Element|(Readable|Writable)Stream|Request|Response|URL(SearchParams)?|WebSocket|Window)$/;
const UTILITIES =
  /^(Awaited|Partial|Required|Readonly|Record|Pick|Omit|Exclude|Extract|NonNullable|Parameters|ReturnType)$/;

export function builtInUrl(name: string): string | undefined {
  const object = Object.hasOwn(PRIMITIVES, name) ? PRIMITIVES[name] : OBJECTS.test(name) && name;
  if (object) return `${MDN}/JavaScript/Reference/Global_Objects/${object}`;
  if (WEB.test(name)) return `${MDN}/API/${name}`;
  return UTILITIES.test(name) ? "https://www.typescriptlang.org/docs/handbook/utility-types.html" : undefined;
}

export function inventoryRole(named?: ApiSymbol | Member): string {
  if (!named) return "js:module";
  if (!("id" in named)) return named.kind === "method" ? "js:method" : "js:attribute";
  return named.kind === "function" ? "js:function" : named.kind === "constant" ? "js:data" : "js:class";
}
