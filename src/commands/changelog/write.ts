// The two files that `changelog` may change. Each is written whole or not at all.
import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../../languages/index.ts";
import { Problem } from "../../model/problem.ts";
import { type Insert, insertRelease } from "../../report/changelog/insert.ts";
import { isText } from "../../system/text.ts";
import type { Project } from "../check/candidates.ts";

/** A file, and its new text. None where it would stay as it is. */
export type Edit = { file: string; text?: string };

export function planChangelog(file: string, shown: string, insert: Insert): Edit {
  const saved = existsSync(file) ? readSaved(file, shown) : "";
  const text = insertRelease(saved, file, insert);
  return { file, text: text === saved ? undefined : text };
}

export function planVersion({ folder, language }: Project, version: string): Edit {
  const { name, pattern } = LANGUAGES[language].ecosystem?.versionFile ?? {};
  const file = join(folder, name ?? "");
  const saved = name && existsSync(file) ? readSaved(file, name) : "";
  if (!pattern?.test(saved)) {
    throw new Problem(
      `${name ?? "This project"} states no version that --set-version could change.`,
      `Set it to ${version} where the project keeps it, or leave out --set-version if it comes from the tag.`,
    );
  }
  const text = saved.replace(pattern, (_, before) => before + version);
  return { file, text: text === saved ? undefined : text };
}

function readSaved(file: string, shown: string): string {
  const bytes = readFileSync(file);
  if (isUtf8(bytes) && isText(bytes)) return bytes.toString();
  throw new Problem(`${shown} is not UTF-8, so it cannot be changed without harm.`, "Save the file as UTF-8.");
}
