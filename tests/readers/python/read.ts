import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { signatureText } from "../../../src/model/signature-text.ts";
import { typeText } from "../../../src/model/type-text.ts";
import { readPython } from "../../../src/readers/python/index.ts";

export const cache = mkdtempSync(join(tmpdir(), "changebook-outlines-"));
process.env.CHANGEBOOK_CACHE = cache;
afterAll(() => rmSync(cache, { recursive: true, force: true }));

const style = { language: "python" } as const;

function dedent(text) {
  const indent = /^\n( *)/.exec(text)?.[1] ?? "";
  return `${text.replaceAll(`\n${indent}`, "\n").replace(/^\n/, "").trimEnd()}\n`;
}

/** Reads a package `shop`, given its files or only its `__init__.py`. */
export async function read(sources, dialects = []) {
  const texts = { "__init__.py": "", ...(typeof sources === "string" ? { "__init__.py": sources } : sources) };
  const files = new Map(Object.entries(texts).map(([path, text]) => [`shop/${path}`, Buffer.from(dedent(text))]));
  const { snapshot, warnings } = await readPython(files, { origin: "shop", dialects });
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
