import { nonEmpty } from "../../../../model/facts.ts";
import type { Files } from "../../../../model/release.ts";
import type { Dependency } from "../../../../model/snapshot.ts";
import { commandsIn, type Declared, textAt } from "./declared.ts";
import { joinDependencies, parseRequirements } from "./requirements.ts";
import { asTexts, cut } from "./values.ts";

/** What a wheel's `.dist-info` folder says. It is complete: what it leaves out, the release does not have. */
export function readDistInfo(files: Files, folder: string): Declared {
  return {
    ...readCoreMetadata(textAt(files, `${folder}/METADATA`) ?? "", true),
    commands: commandsIn(textAt(files, `${folder}/entry_points.txt`) ?? ""),
    scripts: [...files.keys()].filter((path) => /^[^/]+\.data\/scripts\/[^/]+$/.test(path)),
  };
}

/** What setuptools noted in an `.egg-info` folder when it last ran. */
export function readEggInfo(files: Files, folder: string): Declared {
  return {
    ...readCoreMetadata(textAt(files, `${folder}/PKG-INFO`) ?? "", false),
    dependencies: readRequiresFile(textAt(files, `${folder}/requires.txt`) ?? ""),
    commands: commandsIn(textAt(files, `${folder}/entry_points.txt`) ?? ""),
    include: nonEmpty(asTexts(textAt(files, `${folder}/top_level.txt`))?.map((name) => name.replaceAll("/", "."))),
  };
}

/** Reads METADATA or PKG-INFO. */
export function readCoreMetadata(text: string, built: boolean): Declared {
  const { headers, body } = parseMessage(text);
  const all = (name: string): string[] => (headers.get(name) ?? []).filter((value) => value && value !== "UNKNOWN");
  const one = (name: string): string | undefined => all(name)[0];
  // From version 2.2 on, an sdist's silence is binding too, unless it marks the field as dynamic (PEP 643).
  const isFinal = (name: string): boolean =>
    built || (Number(one("metadata-version")) >= 2.2 && !all("dynamic").some((field) => field.toLowerCase() === name));
  const requirements = all("requires-dist");
  const description = body.trim() && body.trim() !== "UNKNOWN" ? body : one("description");
  const links: [string, string][] = [
    ...all("home-page").map((url): [string, string] => ["Homepage", url]),
    ...all("download-url").map((url): [string, string] => ["Download", url]),
    ...all("project-url").map((link) => cut(link, ",")),
  ];
  return {
    name: one("name"),
    version: one("version"),
    summary: one("summary"),
    licenseExpression: one("license-expression"),
    license: one("license"),
    classifiers: nonEmpty(all("classifier")),
    runtime: one("requires-python") ?? (isFinal("requires-python") ? "" : undefined),
    dependencies: requirements.length > 0 || isFinal("requires-dist") ? parseRequirements(requirements) : undefined,
    links: nonEmpty(links),
    readme: description ? { text: description, format: one("description-content-type") } : undefined,
  };
}

function parseMessage(text: string): { headers: Map<string, string[]>; body: string } {
  const headers = new Map<string, string[]>();
  const lines = text.trimStart().split("\n");
  let values: string[] = [];
  let index = 0;
  for (; lines[index]; index++) {
    const line = lines[index] ?? "";
    if (/^[ \t]/.test(line)) {
      // Writers fold with eight spaces, or with seven and a bar.
      values.push(`${values.pop() ?? ""}\n${line.replace(/^(?: {7}\|| {1,8}|\t)/, "")}`);
      continue;
    }
    const [name, value] = cut(line, ":");
    values = headers.get(name.toLowerCase()) ?? [];
    headers.set(name.toLowerCase(), values);
    values.push(value);
  }
  return { headers, body: lines.slice(index + 1).join("\n") };
}

function readRequiresFile(text: string): Dependency[] | undefined {
  let group = "";
  return joinDependencies(
    asTexts(text)?.map((line) => {
      if (!line.startsWith("[")) return parseRequirements([line], group);
      group = line.slice(1, -1);
      return [];
    }),
  );
}
