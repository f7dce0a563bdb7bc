// What is known of types outside any package: which container is a kind of which, and which classes are final words.
import type { ListContainer, MapContainer } from "../model/type.ts";

type List = ListContainer | "sequence";

const LIST_PARENT: Record<List, List | undefined> = {
  iterable: undefined,
  iterator: "iterable",
  collection: "iterable",
  sequence: "collection",
  "mutable-sequence": "sequence",
  list: "mutable-sequence",
  tuple: "sequence",
  "abstract-set": "collection",
  set: "abstract-set",
  frozenset: "abstract-set",
};

export function listFits(inner: List = "sequence", outer: List = "sequence"): boolean {
  const parent = LIST_PARENT[inner];
  return inner === outer || (parent !== undefined && listFits(parent, outer));
}

export function mapFits(inner: MapContainer | undefined, outer: MapContainer | undefined): boolean {
  return inner === outer || outer === undefined || inner === "dict";
}

/** Standard classes that are neither aliases nor protocols, and are no kind of string, number, list or map. */
export function isPlainClass(id: string): boolean {
  return /^(tuple|type|bytearray|complex)$|^(pathlib|datetime|decimal|fractions|uuid)\.\w+$/.test(id);
}
