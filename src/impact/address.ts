// Where in an API a use or a change is: a symbol, and the steps into it. A use meets the changes at its address.
import type { Member } from "../model/symbol.ts";

export type Address = string;

/** No name holds these. */
const [STEP, PARAMETER] = ["\n", "\0"];

export const ITEM = "[]";
export const ENTRY = "{}";

export function buildAddress(symbol: string, ...steps: string[]): Address {
  return [symbol, ...steps].join(STEP);
}

export function within(addresses: Address[], step: string): Address[] {
  return addresses.map((address) => buildAddress(address, step));
}

export function splitAddress(address: Address): string[] {
  return address.split(STEP);
}

/** A class may have a parameter and a field of one name. */
export function parameterStep(name: string): string {
  return PARAMETER + name;
}

export function stepTo({ kind, name }: Member): string {
  return kind === "parameter" ? parameterStep(name) : name;
}

export function nameIn(step: string): string {
  return step.replace(PARAMETER, "");
}

/** Changes name the field that holds a list or a map, not its items. */
export function holderOf(address: Address): Address {
  return address.replace(/(\n(\[\]|\{\}))+$/, "");
}

/** Where an import of a whole module meets the changes that keep it from loading. */
export function moduleAddress(path: string): Address {
  return `import ${path}`;
}

/** Where a test for a class or an enum meets the changes to what passes it. */
export function testAddress(symbol: Address): Address {
  return `test ${symbol}`;
}
