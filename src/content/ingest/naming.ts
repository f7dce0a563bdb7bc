import { Problem } from "../../model/problem.ts";
import type { LanguageId } from "../../model/snapshot.ts";
import { normaliseVersion, normalName } from "../../sources/names.ts";

export function packageName(name: string, language?: LanguageId): string {
  const normalised = normalName(name, language);
  if (normalised) return normalised;
  throw new Problem(`"${name}" cannot name a package.`, "Give a name with letters or digits in --package.");
}

/** A version becomes part of a URL and of a path. */
export function releaseVersion(version: string, origin: string, language?: LanguageId): string {
  const normalised = normaliseVersion(version, language);
  if (/^[a-z\d]([\w.+!-]{0,98}[a-z\d])?$/i.test(normalised)) return normalised;
  throw new Problem(
    `${origin}: "${version}" cannot be a version.`,
    "Give one such as 1.2.0 or 2024-06-01 with --release VERSION.",
  );
}
