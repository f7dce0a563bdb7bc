import npa from "npm-package-arg";
import { Problem } from "../../model/problem.ts";
import { withoutCredentials } from "../credentials.ts";

export interface NpmSpec {
  name: string;
  type: "version" | "range" | "tag";
  /** With no version given, the range `*`. */
  wanted: string;
}

const FORM =
  'Write npm:NAME, npm:NAME@1.2.3, npm:NAME@TAG or "npm:NAME@^1.2", in quotes so that the shell leaves it alone.';

/** Takes only what a registry can answer. npm's other specs name folders and repositories, whose scripts it would run. */
export function parseNpmSpec(text: string): NpmSpec {
  const source = `npm:${withoutCredentials(text)}`;
  let spec: npa.Result;
  try {
    spec = npa(text.trim());
  } catch {
    throw new Problem(`${source} is not a package's name with a version, range or tag.`, FORM);
  }
  const { name, type, fetchSpec } = spec;
  if (name && (type === "version" || type === "range" || type === "tag")) {
    return { name, type, wanted: fetchSpec || "*" };
  }
  throw new Problem(
    `${source} does not name a package on a registry.`,
    `${FORM} Give a folder or tarball by its path, and a repository as git:REPO@REF.`,
  );
}
