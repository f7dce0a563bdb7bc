// What an npm package says of itself, in its package.json and its README.

import { posix } from "node:path";
import { withoutUndefined } from "../../../model/facts.ts";
import { isMapping } from "../../../model/mapping.ts";
import { byText } from "../../../model/order.ts";
import type { Files } from "../../../model/release.ts";
import type { Dependency, Packaging, Peer } from "../../../model/snapshot.ts";
import { skimText } from "../../../system/text.ts";
import { listFormats } from "./project/formats.ts";
import { readLinks } from "./project/links.ts";
import { fieldOf, lineOf, type PackageJson, parsePackageJson } from "./project/package-json.ts";

export interface NpmProject {
  name?: string;
  version?: string;
  packaging: Packaging;
  warnings: string[];
}

/** Throws a `Problem` at a package.json that is not JSON, since what can be imported is then unknown. */
export function readNpmProject(files: Files, origin: string): NpmProject {
  const readme = readReadme(files);
  const bytes = files.get("package.json");
  if (!bytes) return { packaging: withoutUndefined({ readme }), warnings: [] };
  const json = parsePackageJson(bytes, `${origin}: package.json`);
  const warnings: string[] = [];
  const rangesIn = (field: string): Map<string, string> | undefined => {
    const ranges = readRanges(json[field] ?? {});
    if (!ranges) warnings.push(`package.json: "${field}" is not a mapping of names to versions, and is left out`);
    return ranges;
  };

  const [needed, optional] = [rangesIn("dependencies"), rangesIn("optionalDependencies")];
  const peers = rangesIn("peerDependencies");
  const engines = Array.isArray(json.engines) ? undefined : rangesIn("engines");
  const packaging = withoutUndefined<Packaging>({
    summary: lineOf(json.description),
    license: readLicense(json),
    runtime: engines && (engines.get("node") ?? ""),
    engines: engines && Object.fromEntries([...engines].filter(([name]) => name !== "node")),
    dependencies: needed && optional && readDependencies(needed, optional),
    peers: peers && readPeers(peers, json.peerDependenciesMeta),
    formats: listFormats(files, json),
    commands: readCommands(files, json),
    installScripts: readInstallScripts(files, json),
    links: readLinks(json),
    readme,
  });
  return { ...withoutUndefined({ name: lineOf(json.name), version: lineOf(json.version) }), packaging, warnings };
}

/** Sorted by name. */
function readRanges(value: unknown): Map<string, string> | undefined {
  // Old packages write an empty list for none.
  if (Array.isArray(value) && value.length === 0) return new Map();
  if (!isMapping(value) || Object.values(value).some((range) => typeof range !== "string")) return undefined;
  const normal = (range: unknown): string => (lineOf(range) ?? "").replace(/([<>=~^]) /g, "$1").replace(/^[*x]$/i, "");
  return new Map(
    Object.keys(value)
      .sort(byText)
      .map((name) => [name, normal(value[name])]),
  );
}

function readDependencies(needed: Map<string, string>, optional: Map<string, string>): Dependency[] {
  return [...new Map([...needed, ...optional])]
    .sort(([a], [b]) => byText(a, b))
    .map(([name, range]) => withoutUndefined({ name, range, condition: optional.has(name) ? "optional" : undefined }));
}

function readPeers(ranges: Map<string, string>, meta: unknown): Peer[] {
  const isOptional = (name: string): boolean => fieldOf(fieldOf(meta, name), "optional") === true;
  // A peer that is only marked as optional may have any version.
  const names = new Set([...ranges.keys(), ...Object.keys(isMapping(meta) ? meta : {}).filter(isOptional)]);
  return [...names]
    .sort(byText)
    .map((name) =>
      withoutUndefined<Peer>({ name, range: ranges.get(name) ?? "", optional: isOptional(name) || undefined }),
    );
}

/** The forms `{ type }` and `licenses: [...]` are outdated, but old releases have them. */
function readLicense({ license, licenses }: PackageJson): string | undefined {
  const names = [license ?? licenses].flat().flatMap((one) => lineOf(one) ?? lineOf(fieldOf(one, "type")) ?? []);
  return names.join(" OR ").replace(/^\(([^()]*)\)$/, "$1") || undefined;
}

function readCommands(files: Files, { name, bin, directories }: PackageJson): string[] {
  const folder = lineOf(fieldOf(directories, "bin"));
  const inFolder = (path: string): boolean => folder !== undefined && path.startsWith(posix.join(folder, "/"));
  const paths = isMapping(bin)
    ? Object.keys(bin)
    : Array.isArray(bin)
      ? bin.map(lineOf)
      : lineOf(bin)
        ? [lineOf(name)]
        : [...files.keys()].filter(inFolder);
  return [...new Set(paths.flatMap((path) => (path ? posix.basename(path) : [])))].sort(byText);
}

function readInstallScripts(files: Files, { scripts, gypfile }: PackageJson): Record<string, string> {
  const [preinstall, install, postinstall] = ["preinstall", "install", "postinstall"].map((event) =>
    lineOf(fieldOf(scripts, event)),
  );
  // npm compiles an addon unasked.
  const implied = files.has("binding.gyp") && gypfile !== false && !preinstall ? "node-gyp rebuild" : undefined;
  return withoutUndefined({ preinstall, install: install ?? implied, postinstall }) as Record<string, string>;
}

function readReadme(files: Files): string | undefined {
  const paths = [...files.keys()].filter((path) => /^readme/i.test(path)).sort(byText);
  const [path] = [".md", ".markdown", "", ".txt"].flatMap((ending) =>
    paths.filter((other) => other.toLowerCase() === `readme${ending}`),
  );
  const bytes = files.get(path ?? "");
  return (
    (bytes &&
      skimText(bytes)
        .replace(/^\s*\n/, "")
        .trimEnd()) ||
    undefined
  );
}
