import { parse, TomlError } from "smol-toml";
import { nonEmpty } from "../../../../model/facts.ts";
import { firstPart } from "../../../../model/id.ts";
import { isMapping, pick } from "../../../../model/mapping.ts";
import type { Files } from "../../../../model/release.ts";
import { type Declared, firstDeclared, normalizePath, type Readme, readmeAt, textAt, textsAt } from "./declared.ts";
import { dottedNameOf, readPoetry } from "./poetry.ts";
import { joinDependencies, parseRequirements } from "./requirements.ts";
import { setuptoolsLayout } from "./setuptools.ts";
import { asText, asTexts, type Table, textEntries } from "./values.ts";
import { versionInAttribute, versionInFile } from "./version.ts";

/** What pyproject.toml says: its `[project]` table (PEP 621), and the settings of the common build backends. */
export function readPyproject(files: Files, warnings: string[]): Declared {
  let document: Table;
  try {
    document = parse(textAt(files, "pyproject.toml") ?? "");
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
    warnings.push(`pyproject.toml is not valid TOML (line ${error.line}: ${cause}), so what it says is left out.`);
    return {};
  }
  const tool = pick(document.tool);
  const poetry = readPoetry(files, pick(tool.poetry));
  const layout = firstDeclared(backendLayouts(tool));
  const project = isMapping(document.project) ? readProjectTable(files, document.project, tool, layout) : {};
  const commands = nonEmpty(project.commands) ?? poetry.commands;
  return firstDeclared([{ commands }, project, poetry, layout]);
}

function readProjectTable(files: Files, project: Table, tool: Table, { roots }: Declared): Declared {
  const dynamic = pick(tool, "setuptools", "dynamic");
  const fromFile = (value: unknown): string | undefined => textsAt(files, asTexts(pick(value).file));
  const isDynamic = (key: string): boolean => asTexts(project.dynamic)?.includes(key) ?? false;
  const required = isDynamic("dependencies") ? fromFile(dynamic.dependencies) : (project.dependencies ?? []);
  const extras = (isDynamic("optional-dependencies") ? dynamic : project)["optional-dependencies"];
  const attribute = asText(pick(dynamic.version).attr);
  return {
    name: asText(project.name),
    version:
      asText(project.version) ??
      fromFile(dynamic.version)?.trim() ??
      (attribute && versionInAttribute(files, attribute, roots)) ??
      versionInFile(files, asText(pick(tool, "hatch", "version").path ?? pick(tool, "pdm", "version").path)),
    summary: asText(project.description) ?? fromFile(dynamic.description),
    licenseExpression: asText(project.license),
    license: asText(pick(project.license).text) ?? fromFile(project.license),
    classifiers: asTexts(project.classifiers),
    runtime: isDynamic("requires-python") ? undefined : asText(project["requires-python"] ?? ""),
    dependencies: joinDependencies([
      parseRequirements(asTexts(required)),
      isDynamic("optional-dependencies") && !extras ? undefined : [],
      ...Object.entries(pick(extras)).map(([extra, lines]) =>
        parseRequirements(asTexts(fromFile(lines) ?? lines), extra),
      ),
    ]),
    commands: ["scripts", "gui-scripts", "entry-points"].some(isDynamic)
      ? undefined
      : Object.keys({ ...pick(project.scripts), ...pick(project["gui-scripts"]) }),
    scripts: asTexts(pick(tool.setuptools)["script-files"]),
    links: nonEmpty(textEntries(project.urls)),
    readme: readReadme(files, project.readme ?? dynamic.readme),
  };
}

function readReadme(files: Files, value: unknown): Readme | undefined {
  const { file = value, text, "content-type": type } = pick(value);
  return typeof text === "string" ? { text, format: asText(type) } : readmeAt(files, asTexts(file), asText(type));
}

function backendLayouts(tool: Table): Declared[] {
  const setuptools = pick(tool.setuptools);
  const hatch = { ...pick(tool, "hatch", "build"), ...pick(tool, "hatch", "build", "targets", "wheel") };
  const flit = pick(tool.flit);
  const pdm = pick(tool, "pdm", "build");
  const maturin = pick(tool.maturin);
  const uv = pick(tool, "uv", "build-backend");
  const paths = (value: unknown): string[] | undefined =>
    value === "" ? [""] : asTexts(value)?.map((path) => normalizePath(path));
  const namesIn = (value: unknown, roots: string[] = []): string[] | undefined =>
    paths(value)?.map((path) =>
      dottedNameOf(path.slice([...roots, "src"].find((root) => path.startsWith(`${root}/`))?.length)),
    );
  const hatchRoots = isMapping(hatch.sources) ? paths(Object.keys(hatch.sources)) : paths(hatch.sources);
  return [
    setuptoolsLayout(setuptools["package-dir"], setuptools.packages, setuptools["py-modules"]),
    // Hatch installs each of `packages` under its last part, unless `sources` says what to take off the front.
    hatchRoots || !hatch.packages
      ? { roots: hatchRoots, include: namesIn(hatch.packages ?? hatch["only-include"] ?? hatch.include, hatchRoots) }
      : {
          mounts: paths(hatch.packages)?.map((path) => [dottedNameOf(path.split("/").at(-1) ?? ""), path]),
          include: paths(hatch.packages)?.map((path) => dottedNameOf(path.split("/").at(-1) ?? "")),
        },
    { include: asTexts(pick(flit.module).name ?? pick(flit.metadata).module) },
    { roots: paths(pdm["package-dir"]), include: namesIn(pdm.includes, paths(pdm["package-dir"])) },
    {
      roots: paths(maturin["python-source"]),
      include: nonEmpty(
        maturin["module-name"]
          ? [firstPart(String(maturin["module-name"])), ...(asTexts(maturin["python-packages"]) ?? [])]
          : undefined,
      ),
    },
    { roots: paths(uv["module-root"]), include: asTexts(uv["module-name"]) },
  ];
}
