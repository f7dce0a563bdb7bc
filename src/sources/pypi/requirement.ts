import pep440 from "@renovatebot/pep440";
import { packageSlug } from "../../model/package-name.ts";
import { Problem } from "../../model/problem.ts";
import { isPrerelease } from "../../model/version.ts";
import { withoutCredentials } from "../credentials.ts";
import { normaliseVersion } from "../names.ts";

export interface Requirement {
  /** Normalised. */
  name: string;
  /** One version, where one is named. */
  exact?: string;
  /** PEP 440 clauses, all of which must hold. None for every release. */
  clauses: string[];
  /** Only the newest of those releases that are not yanked. */
  isLatest?: true;
}

const FORM = 'Write pypi:NAME, pypi:NAME@1.2.3 or "pypi:NAME@>=1.2,<2", in quotes so that the shell leaves it alone.';

/** Reads `NAME`, `NAME@1.2.3` or `NAME@>=1,<2`, and pip's own `NAME==1.2.3` and `NAME>=1`. */
export function parseRequirement(text: string): Requirement {
  const source = `pypi:${withoutCredentials(text)}`;
  const [, name, rest] =
    /^([a-z\d](?:[\w.-]*[a-z\d])?)\s*(?:@\s*(.*)|(?=[<>=!~])(.+))?$/i
      .exec(text.trim())
      ?.flatMap((group) => group ?? []) ?? [];
  if (!name) throw new Problem(`${source} does not name a package.`, FORM);
  if (rest === undefined) return { name: packageSlug(name), clauses: [] };
  if (/^latest$/i.test(rest)) return { name: packageSlug(name), clauses: [], isLatest: true };

  const bare = rest.replace(/^===?\s*/, "");
  if (pep440.valid(bare)) return { name: packageSlug(name), exact: normaliseVersion(bare), clauses: [] };
  const range = /^v?\d/i.test(rest) ? `==${rest}` : rest;
  if (!range || !pep440.validRange(range)) throw new Problem(`${source}: "${rest}" is not a version or range.`, FORM);
  return { name: packageSlug(name), clauses: range.split(",").map((clause) => clause.trim()) };
}

export function allows({ exact, clauses }: Requirement, version: string, pre: boolean): boolean {
  if (!pep440.valid(version)) return false;
  // As for pip, `1.0` takes a local build of it, such as `1.0+cpu`.
  if (exact !== undefined) return pep440.eq(exact, exact.includes("+") ? version : version.replace(/\+.*/, ""));
  return (pre || !isPrerelease(version)) && clauses.every((clause) => holds(clause, version));
}

function holds(clause: string, version: string): boolean {
  // The library takes `>1.0a1` to shut out all of 1.0. PEP 440 has such a rule only for bounds that are final releases.
  const [, operator, bound = ""] = /^([<>])(?!=)\s*(.+)$/.exec(clause) ?? [];
  if (operator && isPrerelease(bound)) return operator === "<" ? pep440.lt(version, bound) : pep440.gt(version, bound);
  return pep440.satisfies(version, clause, { prereleases: true });
}
