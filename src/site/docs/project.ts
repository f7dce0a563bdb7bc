// What a docs folder's own generator is told. Configs that are programs are searched as text, and never run.
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { parseDocument } from "yaml";
import type { DocsConfig, NavEntry } from "../../config/docs.ts";
import type { Syntax } from "../../markup/context.ts";
import { isMapping } from "../../model/mapping.ts";
import { Problem } from "../../model/problem.ts";
import { decodeText } from "../../system/text.ts";
import { parseSidebars } from "./sidebars.ts";

export interface DocsProject extends DocsConfig {
  syntax: Exclude<Syntax, "rst">;
  /** The generator's config, where there is one. */
  file?: string;
  /** Includes stay within it. */
  root: string;
  title?: string;
  description?: string;
  /** Absolute. */
  logo?: string;
  /** What the paths of its pages start with, such as `docs`. */
  prefix?: string;
  /** The folders whose files are at the root of the site, and the base that links to them may carry. */
  statics?: string[];
  base?: string;
  /** Where MkDocs' snippets are looked for. */
  snippetFolders?: string[];
  /** The page whose toctrees are the navigation. */
  rootPage?: string;
  defaultRole?: string;
  excluded?: string[];
  substitutions?: Record<string, string>;
  /** What autodoc or mkdocstrings is told for every symbol. */
  embedOptions?: Record<string, unknown>;
  /** Pages have no link to edit them. */
  isReadOnly?: boolean;
}

type Found = Partial<DocsProject>;

export function openProject(config: DocsConfig): DocsProject {
  const { folder } = config;
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Problem(
      `The docs folder ${folder} is not there.`,
      "Set docs.folder to its path, relative to the config.",
    );
  const above = listFoldersUp(folder);
  const root =
    above.find((one) => existsSync(join(one, ".git"))) ??
    above.find((one) => existsSync(join(one, "changebook.config.yaml"))) ??
    dirname(folder);
  const found = detectGenerator(folder) ?? {};
  return { syntax: "markdown", root, ...found, ...config, redirects: { ...found.redirects, ...config.redirects } };
}

/** The docs folder of a project, going by its generator's config, and else by its name. */
export function findDocsFolder(project: string): string | undefined {
  const mkdocs = [project, join(project, "docs"), join(project, "docs/en")].flatMap(
    (one) => findFile(one, MKDOCS) ?? [],
  );
  const usual = [
    "docs/source",
    "doc/source",
    "docs/src/content/docs",
    "src/content/docs",
    "docs/docs",
    "website/docs",
    "docs",
    "doc",
  ];
  const folders = [...mkdocs.map((file) => readMkdocs(file).folder ?? ""), ...usual.map((one) => join(project, one))];
  const there = folders.filter((one) => statSync(one, { throwIfNoEntry: false })?.isDirectory());
  return there.find(detectGenerator) ?? there.find((one) => findFile(one, ["index.md", "README.md", "index.rst"]));
}

const MKDOCS = ["mkdocs.yml", "mkdocs.yaml"];
const scripts = (stem: string): string[] => ["js", "ts", "mjs", "mts", "cjs"].map((ending) => `${stem}.${ending}`);

function detectGenerator(folder: string): Found | undefined {
  const near = listFoldersUp(folder).slice(0, 4);
  const mkdocs = near
    .flatMap((one) => findFile(one, MKDOCS) ?? [])
    .map(readMkdocs)
    .find((one) => one.folder === folder);
  const sphinx = findFile(folder, ["conf.py"]);
  const docusaurus = [dirname(folder), join(dirname(folder), "website")]
    .map((one) => findFile(one, scripts("docusaurus.config")))
    .find(Boolean);
  const vitepress = findFile(join(folder, ".vitepress"), scripts("config"));
  const starlight =
    basename(dirname(folder)) === "content" ? findFile(near[3] ?? "", scripts("astro.config")) : undefined;
  if (mkdocs) return mkdocs;
  if (sphinx) return readSphinx(sphinx);
  if (docusaurus) return readDocusaurus(docusaurus);
  const file = vitepress ?? starlight;
  if (!file) return undefined;
  const setting = settingsIn(file);
  const statics = [join(vitepress ? folder : dirname(file), "public")];
  return {
    file,
    syntax: vitepress ? "vitepress" : "mdx",
    title: setting("title"),
    description: setting("description"),
    base: setting("base"),
    statics,
  };
}

function readMkdocs(file: string): Found {
  // Its tags name Python objects and variables. Unknown to the parser, they leave their text.
  const document = parseDocument(read(file).replaceAll("\u00a0", " "), {
    logLevel: "silent",
    merge: true,
    uniqueKeys: false,
  });
  const [error] = document.errors;
  if (error)
    throw new Problem(
      `${file}:${error.linePos?.[0].line ?? 1}: this is not valid YAML: ${error.message.split(" at line")[0]}.`,
      "Correct the file.",
    );
  const settings = tableAt(document.toJS());
  const [home, theme] = [dirname(file), tableAt(settings.theme)];
  const folder = resolve(home, textAt(settings.docs_dir) ?? "docs");
  const optionsOf = (list: unknown, name: string): Record<string, unknown> =>
    tableAt(
      [list]
        .flat()
        .map((one) => tableAt(one)[name])
        .find(Boolean),
    );
  const handler = tableAt(tableAt(optionsOf(settings.plugins, "mkdocstrings").handlers).python);
  return {
    file,
    folder,
    syntax: "mkdocs",
    title: textAt(settings.site_name),
    description: textAt(settings.site_description),
    logo: fileAt(folder, textAt(theme.logo)),
    repository: textAt(settings.repo_url)?.replace(/\/$/, ""),
    isReadOnly: settings.edit_uri === "",
    nav: Array.isArray(settings.nav) ? (settings.nav as NavEntry[]) : undefined,
    css: listTexts(settings.extra_css),
    excluded: [
      ...(textAt(settings.exclude_docs)?.split("\n") ?? []),
      ...listTexts(theme.custom_dir).map((one) => resolve(home, one).slice(folder.length + 1)),
    ],
    snippetFolders: [...listTexts(optionsOf(settings.markdown_extensions, "pymdownx.snippets").base_path), "."].map(
      (one) => resolve(home, one),
    ),
    redirects: Object.fromEntries(
      Object.entries(tableAt(optionsOf(settings.plugins, "redirects").redirect_maps)).map(([from, to]) => [
        from,
        String(to),
      ]),
    ),
    embedOptions: tableAt(handler.options),
  };
}

function readSphinx(file: string): Found {
  const [text, setting] = [read(file), settingsIn(file, "^", "=")];
  const listed = (name: string): string[] =>
    [...(new RegExp(`^${name}\\s*=\\s*[[{]([^\\]}]*)`, "m").exec(text)?.[1] ?? "").matchAll(/["']([^"']+)["']/g)].map(
      ([, one]) => one ?? "",
    );
  const title = setting("project");
  return {
    file,
    syntax: "myst",
    title,
    logo: fileAt(dirname(file), setting("html_logo")),
    repository: /https:\/\/git(?:hub|lab)\.com\/(?!sponsors)[\w.-]+\/[\w.-]+(?=\/(-\/)?issues)/.exec(text)?.[0],
    rootPage: setting("root_doc") ?? setting("master_doc") ?? "index",
    defaultRole: setting("default_role"),
    excluded: [...listed("exclude_patterns"), "_build", "_templates", "_static"],
    substitutions: title ? { project: title } : {},
    embedOptions: listed("autodoc_default_options").includes("members") ? { members: "" } : {},
  };
}

function readDocusaurus(file: string): Found {
  const [home, setting] = [dirname(file), settingsIn(file)];
  const sidebars = findFile(home, [...scripts("sidebars"), "sidebars.json"]);
  const logo = /\blogo:\s*\{[^}]*?\bsrc:\s*["']\/?([^"']+)/.exec(read(file))?.[1];
  return {
    file,
    syntax: "mdx",
    title: setting("title"),
    description: setting("tagline"),
    logo: fileAt(join(home, "static"), logo),
    prefix: (setting("routeBasePath") ?? "docs").replace(/^\/|\/$/g, ""),
    base: /\bbaseUrl:.*["'](\/[^"']+)["']/.exec(read(file))?.[1],
    statics: [join(home, "static")],
    nav: (sidebars && parseSidebars(sidebars, read(sidebars))) || undefined,
  };
}

/** Finds the first string that a script gives to a name. */
function settingsIn(file: string, start = "\\b", sign = ":"): (name: string) => string | undefined {
  const text = read(file);
  return (name) => new RegExp(`${start}${name}\\s*${sign}\\s*u?(["'])(.*?)\\1`, "m").exec(text)?.[2];
}

function listFoldersUp(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...listFoldersUp(dirname(folder))];
}

const read = (file: string): string => decodeText(readFileSync(file), file);
const tableAt = (value: unknown): Record<string, unknown> => (isMapping(value) ? value : {});
const textAt = (value: unknown): string | undefined => (typeof value === "string" && value ? value : undefined);
const listTexts = (value: unknown): string[] => [value].flat().flatMap((one) => textAt(one) ?? []);
const findFile = (folder: string, names: string[]): string | undefined =>
  names.map((name) => join(folder, name)).find(existsSync);
const fileAt = (folder: string, name: string | undefined): string | undefined =>
  name ? findFile(folder, [name]) : undefined;
