import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readTree } from "./folders.ts";

const root = join(import.meta.dirname, "../rules");
const foldersIn = (folder) => readdirSync(folder).filter((name) => !name.includes("."));

/** Each `tests/rules/<rule>/<language>`, with the files of its two releases. */
export const RULE_FIXTURES = foldersIn(root).flatMap((rule) =>
  foldersIn(join(root, rule)).map((language) => {
    const folder = join(root, rule, language);
    return { rule, language, folder, old: readTree(join(folder, "old")), new: readTree(join(folder, "new")) };
  }),
);
