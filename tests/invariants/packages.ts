// Small random Python packages. The pools of names are small, so that two packages overlap in most ways.
import fc from "fast-check";

const type = fc.constantFrom(
  "",
  "int",
  "str",
  "float",
  "str | None",
  "list[int]",
  "Sequence[int]",
  "Any",
  "Cart",
  "Item | None",
);
const annotation = type.map((text) => text && `: "${text}"`);
const docs = fc.constantFrom("...", '"""Does it."""', '"""Does it twice."""', '"""Deprecated: use `find` instead."""');

function named(names, rest) {
  return fc.uniqueArray(fc.tuple(fc.constantFrom(...names), rest), {
    selector: ([name]) => name,
    maxLength: names.length,
  });
}

const parameters = fc
  .tuple(named(["sku", "count", "note"], annotation), fc.nat(3), fc.nat(4), fc.boolean())
  .map(([list, required, star, rest]) => [
    ...list.map(
      ([name, hint], index) => `${index === star ? "*, " : ""}${name}${hint}${index < required ? "" : " = 1"}`,
    ),
    ...(rest ? ["**options"] : []),
  ]);

const callable = fc.tuple(parameters, type, docs, fc.constantFrom("def", "def", "async def"));

function define(name, [list, returns, body, keyword], receiver = []) {
  return `${keyword} ${name}(${[...receiver, ...list].join(", ")})${returns && ` -> "${returns}"`}: ${body}`;
}

const classBody = fc.tuple(named(["add", "total"], callable), named(["size", "label"], type), fc.boolean());

const module = fc
  .tuple(named(["find", "search", "ship"], callable), named(["Cart", "Item", "Order"], classBody))
  .map(([functions, classes]) =>
    [
      "from typing import Any, Sequence",
      ...functions.map(([name, shape]) => define(name, shape)),
      ...classes.flatMap(([name, [methods, fields, inherits]], index) => [
        `class ${name}${inherits && index > 0 ? `(${classes[0][0]})` : ""}:`,
        "    pass",
        ...fields.map(([field, hint]) => `    ${field}: "${hint || "int"}"`),
        ...methods.map(([method, shape]) => `    ${define(method, shape, ["self"])}`),
      ]),
      "",
    ].join("\n"),
  );

export const randomPackage = fc.record(
  { "shop/__init__.py": module, "shop/v1.py": module, "shop/v1beta1.py": module },
  { requiredKeys: ["shop/__init__.py"] },
);
