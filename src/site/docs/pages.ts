// The pages of a docs folder, parsed, each with the path that its generator gave it.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, posix, relative, resolve, sep } from "node:path";
import picomatch from "picomatch";
import { readWritten } from "../../content/store/written.ts";
import type { IncludeRequest } from "../../markup/context.ts";
import { type Markup, parseMarkup } from "../../markup/index.ts";
import { isMapping } from "../../model/mapping.ts";
import { decodeText } from "../../system/text.ts";
import { filesIn } from "../guides/folder.ts";
import { titleFrom } from "../guides/source.ts";
import type { DocsProject } from "./project.ts";

export interface DocsPage extends Pick<Markup, "tree" | "targets" | "frontMatter"> {
  /** Within the docs folder, with slashes. */
  file: string;
  /** That without its ending, as toctrees and sidebars name it. */
  name: string;
  /** On the site. */
  path: string;
  title: string;
  /** What the navigation calls it, where the page says. */
  label?: string;
  order?: number;
  /** As it is saved. */
  text: string;
}

/** `file` is absolute. */
export type Warn = (file: string, line: number | undefined, message: string) => void;

export const PAGE = /\.(mdx?|markdown|rst)$/i;

export function readPages(project: DocsProject, warn: Warn): DocsPage[] {
  const { folder, syntax, excluded = [] } = project;
  const patterns = excluded.map((one) => one.trim().replace(/^\/|\/$/g, "")).filter((one) => one && !/^[#!]/.test(one));
  const isExcluded = picomatch(["**/node_modules/**", ...patterns.flatMap((one) => [one, `${one}/**`])]);
  // Docusaurus and Starlight take a name with an underscore for a part of other pages.
  const isPartial = (file: string): boolean => syntax === "mdx" && /(^|\/)_/.test(file);
  const files = filesIn(folder, [], (name) => name === "node_modules").filter(
    (file) => PAGE.test(file) && !isExcluded(file) && !isPartial(file),
  );
  const hasIndex = (file: string): boolean =>
    files.some((other) => other.replace(PAGE, "") === posix.join(posix.dirname(file), "index"));
  return files.flatMap((file): DocsPage[] => {
    const source = join(folder, file);
    const text = readWritten(source);
    const { tree, targets, frontMatter, title, warnings } = parseMarkup(text, {
      syntax: /\.rst$/i.test(file) ? "rst" : /\.mdx$/i.test(file) ? "mdx" : syntax,
      file: source,
      include: (request) => readIncluded(request, project),
      defaultRole: project.defaultRole,
      substitutions: project.substitutions,
    });
    if (frontMatter.draft === true) return [];
    for (const warning of warnings) warn(warning.file, warning.line, warning.message);
    const name = file.replace(PAGE, "");
    const sidebar = isMapping(frontMatter.sidebar) ? frontMatter.sidebar : {};
    const textOf = (value: unknown): string | undefined =>
      /^(string|number)$/.test(typeof value) ? String(value) : undefined;
    const order = Number(frontMatter.sidebar_position ?? sidebar.order ?? frontMatter.order ?? Number.NaN);
    const stem = /(^|\/)readme$/i.test(name) && hasIndex(file) ? name : name.replace(/(^|\/)(index|readme)$/i, "");
    return [
      {
        file,
        name:
          project.prefix === undefined
            ? name
            : posix.join(posix.dirname(unnumbered(name)), textOf(frontMatter.id) ?? posix.basename(unnumbered(name))),
        path: locatePage(stem, frontMatter, project),
        title:
          textOf(frontMatter.title) ??
          title ??
          (stem ? titleFrom(posix.basename(unnumbered(stem))) : (project.title ?? "Home")),
        label: textOf(frontMatter.sidebar_label ?? sidebar.label),
        order: Number.isFinite(order) ? order : undefined,
        text,
        tree,
        targets,
        frontMatter,
      },
    ];
  });
}

/** Docusaurus leaves out the numbers that only order files. */
export function unnumbered(path: string): string {
  return path.replace(/(^|\/)\d+\s*[-_.]+\s*(?=[^-_.\s\d])/g, "$1");
}

function locatePage(
  stem: string,
  { slug, id }: Markup["frontMatter"],
  { prefix, syntax, rootPage }: DocsProject,
): string {
  if (stem === rootPage) return "";
  const own = prefix === undefined ? stem : unnumbered(stem);
  const named =
    syntax !== "mdx" ? undefined : [slug, prefix === undefined ? undefined : id].find((one) => typeof one === "string");
  // Starlight's slugs are whole paths, and Docusaurus' start from the page's folder.
  const path =
    named === undefined ? own : posix.resolve("/", prefix === undefined ? "" : posix.dirname(own), String(named));
  return posix.join("/", prefix ?? "", posix.join("/", path.replaceAll("\\", "/"))).replace(/^\/|\/$/g, "");
}

function readIncluded(
  { path, from, base }: IncludeRequest,
  project: DocsProject,
): { file: string; text: string } | undefined {
  const starts =
    base === "file" ? [dirname(from)] : base === "docs" ? [project.folder] : (project.snippetFolders ?? [project.root]);
  const file = starts.map((start) => resolve(join(start, path))).find((one) => isProjectFile(one, project));
  return file === undefined ? undefined : { file, text: decodeText(readFileSync(file), file) };
}

/** Neither `..` nor a link may lead out of the project, or into what git keeps. */
export function isProjectFile(file: string, { root }: DocsProject): boolean {
  if (file.includes("\0") || !existsSync(file) || !statSync(file).isFile()) return false;
  const steps = relative(realpathSync(root), realpathSync(file)).split(sep);
  return !steps.some((step) => step === ".." || step === ".git" || step.startsWith(".env") || step.endsWith(":"));
}
