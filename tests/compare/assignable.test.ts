// What a language gets from the shared walk when it has no rules of its own.
import { expect, it } from "vitest";
import { relateBy } from "../../src/compare/assignable.ts";
import { primitive, union } from "../../src/model/type.ts";

const [text, count, number, nothing] = ["string", "integer", "number", "null"].map(primitive);
const literal = (value) => ({ kind: "literal", value });
const named = (id) => ({ kind: "reference", id });
const list = (item) => ({ kind: "list", item });
const map = (value) => ({ kind: "map", key: text, value });
const taking = (...parameters) => ({ kind: "function", parameters, returns: nothing });
const release = (aliases) => ({
  symbols: new Map(Object.entries(aliases).map(([id, type]) => [id, { id, kind: "alias", type }])),
});
const edge = {
  before: release({ Id: count, Tree: union([count, list(named("Tree"))]) }),
  after: release({ Key: union([count, text]), Nest: union([count, list(named("Nest"))]) }),
  moved: new Map(),
};

it.each([
  ["an integer and a number", count, number, "yes no"],
  ["a literal and its kind", literal("a"), text, "yes no"],
  ["a boolean and its two values", primitive("boolean"), union([literal(true), literal(false)]), "yes yes"],
  ["a class that may no longer be null", union([named("Cart"), nothing]), named("Cart"), "no yes"],
  ["aliases", named("Id"), named("Key"), "yes no"],
  ["lists", list(count), list(number), "yes no"],
  ["maps", map(number), map(count), "no yes"],
  ["a list and a map", list(text), map(text), "no no"],
  ["functions, whose parameters go the other way", taking(count), taking(number), "no yes"],
  ["functions with more parameters", taking(text), taking(text, text), "no no"],
  ["two classes", named("Cart"), named("Basket"), "unknown unknown"],
  ["a type that cannot be seen into", { kind: "opaque", text: "x" }, text, "unknown unknown"],
  ["recursive aliases", named("Tree"), named("Nest"), "unknown unknown"],
])("relates %s", (_, before, after, expected) => {
  const { oldFitsNew, newFitsOld } = relateBy({})(before, after, edge);
  expect(`${oldFitsNew} ${newFitsOld}`).toBe(expected);
});
