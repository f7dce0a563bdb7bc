import { readWithDependencies } from "../../src/content/ingest/dependencies.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { Problem } from "../../src/model/problem.ts";
import type { LanguageId } from "../../src/model/snapshot.ts";
import type { FindDependency } from "../../src/sources/dependency.ts";

type Texts = Record<string, string>;

const encode = (texts: Texts) => new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));

/** Reads a release whose dependencies are given by name. Any other cannot be had. */
export async function readWith(language: LanguageId, texts: Texts, dependencies: Record<string, Texts> = {}) {
  const find: FindDependency = async (name) => {
    const found = dependencies[name];
    if (!found) throw new Problem("The test does not give it.", "");
    return { version: "1.0.0", files: encode(found), find };
  };
  return readWithDependencies(await LANGUAGES[language].reader(), encode(texts), "shop", find);
}
