import { nonEmpty } from "../../../../model/facts.ts";
import { isMapping, pick } from "../../../../model/mapping.ts";
import type { Files } from "../../../../model/release.ts";
import { parseIni } from "../../../../system/ini.ts";
import { commandsIn, type Declared, normalizePath, textAt, textsAt } from "./declared.ts";
import { decodePython } from "./decode.ts";
import { Call, readLiterals } from "./literals.ts";
import { joinDependencies, parseRequirements } from "./requirements.ts";
import { asText, asTexts, cut, type Table, textEntries } from "./values.ts";
import { versionInAttribute } from "./version.ts";

/** What setup.py and setup.cfg say together. Both give keywords of `setup()`; one that cannot be known is `null`. */
export function readSetuptools(files: Files): Declared {
  const script = files.get("setup.py");
  const called = script && (readLiterals(decodePython(script).text).call("setup")?.values ?? { "**": null });
  const keywords = { ...configKeywords(files), ...called };
  // Where these files do not name the project, another one describes it, and their silence means nothing.
  const isWhole =
    "name" in keywords && !("**" in keywords) && !("pbr" in keywords) && (called || files.has("pyproject.toml"));
  const stated = (key: string, otherwise: unknown): unknown =>
    key in keywords ? keywords[key] : isWhole ? otherwise : null;
  const extras = "extras_require" in keywords ? keywords.extras_require : {};
  const description = asText(keywords.long_description);
  const links = { Homepage: keywords.url, Download: keywords.download_url, ...pick(keywords.project_urls) };
  return {
    name: asText(keywords.name),
    version: asText(keywords.version),
    summary: asText(keywords.description),
    licenseExpression: asText(keywords.license_expression),
    license: asText(keywords.license),
    classifiers: asTexts(keywords.classifiers),
    runtime: asText(stated("python_requires", "")),
    dependencies: joinDependencies([
      parseRequirements(asTexts(stated("install_requires", []))),
      isPlain(extras)
        ? joinDependencies(Object.entries(extras).map(([group, lines]) => parseRequirements(asTexts(lines), group)))
        : undefined,
    ]),
    commands: readCommands(stated("entry_points", {})),
    scripts: asTexts(keywords.scripts),
    links: nonEmpty(textEntries(links)),
    readme: description
      ? { text: description, format: asText(keywords.long_description_content_type) ?? asText(keywords.readme_file) }
      : undefined,
    ...setuptoolsLayout(keywords.package_dir, keywords.packages, keywords.py_modules),
  };
}

/** `packages` is a list of names, a call of `find_packages`, or pyproject.toml's table for that call. */
export function setuptoolsLayout(folders: unknown, packages: unknown, modules: unknown): Declared {
  const isFindCall = packages instanceof Call && /^find_(?:namespace_)?packages$/.test(packages.name);
  const find = isFindCall ? packages.values : isPlain(packages) ? pick(packages, "find") : undefined;
  const listed = find ? asTexts(find.include ?? find[2]) : asTexts(packages);
  const mounts = textEntries(folders).map(([name, path]): [string, string] => [name, normalizePath(path)]);
  const root = mounts.find(([name]) => name === "")?.[1];
  const named = mounts.filter(([name]) => name !== "");
  const where = named.length > 0 ? undefined : asTexts(find?.where ?? find?.[0]);
  return {
    roots: root === undefined ? where?.map((path) => normalizePath(path)) : [root],
    mounts: nonEmpty(named),
    include: packages !== undefined && !listed ? undefined : nonEmpty([...(listed ?? []), ...(asTexts(modules) ?? [])]),
    exclude: asTexts(find?.exclude ?? find?.[1]),
    findsPackages: packages !== undefined || undefined,
  };
}

function isPlain(value: unknown): value is Table {
  return isMapping(value) && !(value instanceof Call);
}

function readCommands(entryPoints: unknown): string[] | undefined {
  if (typeof entryPoints === "string") return commandsIn(entryPoints);
  if (!isPlain(entryPoints)) return undefined;
  const groups = ["console_scripts", "gui_scripts"].map((group) =>
    group in entryPoints ? asTexts(entryPoints[group]) : [],
  );
  return groups.every((lines) => lines !== undefined) ? groups.flat().map((line) => cut(line, "=")[0]) : undefined;
}

function configKeywords(files: Files): Table {
  const sections = parseIni(textAt(files, "setup.cfg") ?? "");
  const section = (name: string): [string, string][] => [...(sections.get(name) ?? [])];
  const list = (value: string): string[] => asTexts(value.includes("\n") ? value : value.replaceAll(",", "\n")) ?? [];
  const expand = (value: string): string | null =>
    value.startsWith("file:") ? (textsAt(files, list(value.slice(5))) ?? null) : value;
  const keywords: Table = {};
  for (const [written, value] of [...section("metadata"), ...section("options")]) {
    const spelled = written.toLowerCase().replaceAll("-", "_");
    const key = CONFIG_ALIASES.get(spelled) ?? spelled;
    if (key === "package_dir" || key === "project_urls") {
      keywords[key] = Object.fromEntries(list(value).map((line) => cut(line, "=")));
    } else if (key === "packages" && value.startsWith("find")) {
      keywords[key] = {
        find: Object.fromEntries(section("options.packages.find").map(([name, text]) => [name, list(text)])),
      };
    } else {
      keywords[key] = ["packages", "py_modules", "scripts"].includes(key) ? list(value) : expand(value);
    }
    if (key === "long_description" && value.startsWith("file:")) keywords.readme_file = list(value.slice(5))[0];
  }
  for (const key of ["extras_require", "entry_points"]) {
    const entries = section(`options.${key}`).map(([name, value]) => [name, expand(value)]);
    if (entries.length > 0) keywords[key] = Object.fromEntries(entries);
  }
  const version = asText(keywords.version)?.trim();
  const { roots } = setuptoolsLayout(keywords.package_dir, undefined, undefined);
  if (version)
    keywords.version = version.startsWith("attr:") ? versionInAttribute(files, version.slice(5), roots) : version;
  return keywords;
}

const CONFIG_ALIASES = new Map([
  ["home_page", "url"],
  ["summary", "description"],
  ["classifier", "classifiers"],
]);
