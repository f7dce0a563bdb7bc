import { expect } from "vitest";
import { readPython } from "../../../src/languages/python/reader/index.ts";
import { PYTHON_NOTATION } from "../../../src/languages/python/semantics/notation.ts";
import { signatureText, typeText } from "../../../src/model/notation.ts";

/** Makes a release so large that it is parsed in pieces. */
const PADDING = [
  "shop/_padding.py",
  Buffer.from(`# ${"x".repeat(1_000_000)}
`),
] as const;
const memory = {};

const style = { notation: PYTHON_NOTATION } as const;

function dedent(text) {
  const indent = /^\n( *)/.exec(text)?.[1] ?? "";
  return `${text.replaceAll(`\n${indent}`, "\n").replace(/^\n/, "").trimEnd()}\n`;
}

/**
 * Reads a package `shop`, given its files or only its `__init__.py`. It must read the same whole as in pieces, after
 * whatever package was read before.
 */
export async function read(sources, dialects = []) {
  const texts = { "__init__.py": "", ...(typeof sources === "string" ? { "__init__.py": sources } : sources) };
  const files = new Map(Object.entries(texts).map(([path, text]) => [`shop/${path}`, Buffer.from(dedent(text))]));
  const { snapshot, warnings } = await readPython(files, { origin: "shop", dialects });
  const large = await readPython(new Map([...files, PADDING]), { origin: "shop", dialects, memory });
  expect(large.snapshot).toEqual(snapshot);
  const symbol = (name) => snapshot.symbols.get(`shop.${name}`);
  const member = (name, part) => symbol(name).members?.find((each) => each.name === part);
  return {
    ...snapshot,
    warnings,
    symbol,
    member,
    ids: [...snapshot.symbols.keys()].map((id) => id.slice("shop.".length)),
    names: (name) => symbol(name).members?.map((each) => each.name),
    parameter: (name, part) => symbol(name).signatures[0].parameters.find((each) => each.name === part),
    calls: (name, part?) =>
      (part ? member(name, part) : symbol(name)).signatures?.map((each) => signatureText("", each, style, 999)),
    type: (name, part?) => typeText((part ? member(name, part) : symbol(name)).type, style),
  };
}
