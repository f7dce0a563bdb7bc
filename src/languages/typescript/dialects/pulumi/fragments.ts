// What Pulumi's generator always writes into declaration files, which a patch need not show.

import { posix } from "node:path";
import { idParts } from "../../../../model/id.ts";
import { perObject } from "../../../../model/memoized.ts";
import { distinct } from "../../../../model/order.ts";
import type { PatchFile } from "../../../../model/patch.ts";
import type { FragmentDialect } from "../../fragments/dialect.ts";
import { renderSource } from "../../fragments/units.ts";
import { RUNTIME } from "./types.ts";

const TYPES = /^types\/(input|output)\.d\.ts$/;

export const pulumiNpmFragments: FragmentDialect = {
  // Packages written by hand use the runtime too, but lay their files out as they like.
  recognises: (files) =>
    files.every(({ path }) => !/^(dist|lib|bin|src)\//.test(path)) &&
    files.some(({ path, hunks }) =>
      hunks.some(({ lines }) =>
        lines.some(({ text }) => /: pulumi\.(In|Out)put</.test(text) || (TYPES.test(path) && /\boutputs\./.test(text))),
      ),
    ),
  runtime: RUNTIME,
  imports: `import * as pulumi from "${RUNTIME}"; import inputs = types.input; import outputs = types.output;`,

  namespaceOf(path) {
    if (/^(utilities|types\/index)\.d\.ts$/.test(path)) return undefined;
    const parts = (TYPES.test(path) ? path.replace(".d.ts", "") : posix.dirname(path)).split("/");
    return parts.filter((part) => part !== ".").every((part) => /^\w+$/.test(part))
      ? parts.filter((part) => part !== ".")
      : undefined;
  },

  headerOf(path, members) {
    const stem = posix.basename(path, ".d.ts");
    // A function's file has several types that look alike.
    if (/^types\//.test(path) || /^(get[A-Z]|index$)/.test(stem) || members.some(({ indent }) => indent > 4))
      return undefined;
    const name = stem.charAt(0).toUpperCase() + stem.slice(1);
    const code = members.map(({ text }) => text).join("\n");
    if (/^readonly .*pulumi\.Output<|^constructor\(/m.test(code)) return resourceHeader(name);
    return code.includes("pulumi.Input<") ? `export interface ${name}Args {` : undefined;
  },

  scopeOf,

  implied(declarations) {
    const hasConstructor = (name: string): boolean =>
      declarations.some((one) => one.name === name && renderSource(one).includes("constructor("));
    return declarations
      .filter(({ name, indent }) => indent === 0 && /^(?!Get[A-Z])\w+Args$/.test(name))
      .map(({ name }) => name.slice(0, -"Args".length))
      .filter((name) => !hasConstructor(name))
      .map((name) => `${resourceHeader(name)} constructor(name: string, args?: ${name}Args); }\n`)
      .join("");
  },
};

function resourceHeader(name: string): string {
  return `export class ${name} extends pulumi.${name === "Provider" ? "Provider" : "Custom"}Resource {`;
}

const listAddedPaths = perObject((files: PatchFile[]): string[] =>
  distinct(
    files
      .flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines))
      .flatMap(({ kind, text }) => (kind === "added" && text.match(/(?<=\b(?:in|out)puts\.)[\w.]+/g)) || []),
  ),
);

/** Types name each other by their whole paths, so the lines that use a new type tell its namespace. */
function scopeOf(paths: string[], files: PatchFile[]): string[] | undefined {
  const used = listAddedPaths(files);
  const candidates = paths
    .map((path) => used.filter((one) => one.endsWith(`.${path}`)).map((one) => one.slice(0, -path.length - 1)))
    .filter((scopes) => scopes.length > 0);
  const [scope, ...others] = candidates[0]?.filter((one) => candidates.every((scopes) => scopes.includes(one))) ?? [];
  return others.length === 0 && scope !== undefined ? idParts(scope) : undefined;
}
