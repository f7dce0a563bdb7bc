// Which container is a kind of which.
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
