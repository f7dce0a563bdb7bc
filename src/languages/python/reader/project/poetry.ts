import { nonEmpty } from "../../../../model/facts.ts";
import { isMapping, pick } from "../../../../model/mapping.ts";
import { packageSlug } from "../../../../model/package-name.ts";
import type { Files } from "../../../../model/release.ts";
import type { Dependency } from "../../../../model/snapshot.ts";
import { type Declared, normalizePath, readmeAt } from "./declared.ts";
import { joinDependencies, parseRequirements } from "./requirements.ts";
import { asList, asText, asTexts, type Table, textEntries } from "./values.ts";

/** What `[tool.poetry]` says. */
export function readPoetry(files: Files, poetry: Table): Declared {
  const { python, ...dependencies } = pick(poetry.dependencies);
  const isWhole = "name" in poetry;
  const packages = asList(poetry.packages)
    .filter(isMapping)
    .filter(({ format }) => asTexts(format)?.includes("wheel") ?? true);
  const { homepage, repository, documentation, urls } = poetry;
  return {
    name: asText(poetry.name),
    version: asText(poetry.version),
    summary: asText(poetry.description),
    license: asText(poetry.license),
    classifiers: asTexts(poetry.classifiers),
    runtime: typeof python === "string" ? convertConstraint(python) : isWhole ? "" : undefined,
    dependencies: isWhole || poetry.dependencies ? readDependencies(dependencies, pick(poetry.extras)) : undefined,
    commands: isWhole || poetry.scripts ? Object.keys(pick(poetry.scripts)) : undefined,
    links: nonEmpty(
      textEntries({ Homepage: homepage, Repository: repository, Documentation: documentation, ...pick(urls) }),
    ),
    readme: readmeAt(files, asTexts(poetry.readme)),
    roots: nonEmpty(packages.map(({ from }) => normalizePath(asText(from) ?? ""))),
    include: nonEmpty(packages.map(({ include }) => dottedNameOf(asText(include) ?? ""))),
  };
}

/** The package that a path or a glob of files stands for: `acme/cloud/**` is `acme.cloud`. */
export function dottedNameOf(path: string): string {
  return normalizePath(path)
    .replace(/\/\*.*|\.pyi?$/, "")
    .replaceAll("/", ".");
}

function readDependencies(dependencies: Table, extras: Table): Dependency[] | undefined {
  const lists = Object.entries(dependencies).flatMap(([name, value]) =>
    asList(value).flatMap((choice) => {
      const details = isMapping(choice) ? choice : { version: choice };
      const groups = Object.keys(extras).filter((extra) =>
        asTexts(extras[extra])?.map(packageSlug).includes(packageSlug(name)),
      );
      const line = readRequirement(name, details);
      return (groups.length > 0 || details.optional ? groups : [""]).map((group) =>
        line === undefined ? undefined : parseRequirements([line], group),
      );
    }),
  );
  return joinDependencies(lists);
}

function readRequirement(name: string, details: Table): string | undefined {
  const place = asText(details.url) ?? (asText(details.git) && `git+${details.git}`);
  const range = place ? `@ ${place}` : convertConstraint(asText(details.version) ?? "*");
  if (range === undefined) return undefined;
  const python = asText(details.python)
    ?.split(/\|\|?/)
    .map((choice) => parseClauses(choice).map(pythonMarker).join(" and "))
    .join(" or ");
  const platform = asText(details.platform) && `sys_platform == "${details.platform}"`;
  const markers = [python, platform, asText(details.markers)].filter(Boolean).map((marker) => `(${marker})`);
  return `${name}[${asTexts(details.extras)?.join(",") ?? ""}] ${range} ; ${markers.join(" and ")}`;
}

function pythonMarker(clause: string): string {
  const [, operator, version = ""] = /^([<>=!~]*)(.*)/.exec(clause) ?? [];
  const minor = version.replace(/^(\d+\.\d+)\.\*$/, "$1");
  return `${minor.split(".").length > 2 ? "python_full_version" : "python_version"} ${operator} "${minor}"`;
}

/** Poetry's constraint as a PEP 440 specifier. One with alternatives has none. */
function convertConstraint(constraint: string): string | undefined {
  return constraint.includes("|") ? undefined : parseClauses(constraint).join(",");
}

function parseClauses(constraint: string): string[] {
  return [...constraint.matchAll(/([<>=!~^]{0,3}) {0,3}(\d[^\s,]*)/g)].flatMap(([, operator = "", version = ""]) => {
    if (operator !== "^" && operator !== "~")
      return `${operator === "" || operator === "=" ? "==" : operator}${version}`;
    const numbers = (/^[\d.]*\d/.exec(version)?.[0] ?? "0").split(".").map(Number);
    const leading = numbers.findIndex((number) => number > 0);
    const raised = operator === "~" ? Math.min(1, numbers.length - 1) : leading < 0 ? numbers.length - 1 : leading;
    return [`>=${version}`, `<${[...numbers.slice(0, raised), (numbers[raised] ?? 0) + 1].join(".")}`];
  });
}
