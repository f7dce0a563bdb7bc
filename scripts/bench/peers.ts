// The tools that changebook is measured against. Each is installed at its current release on first use.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BENCH } from "./inputs.ts";
import { type Cost, measure, run } from "./measure.ts";

export interface Result {
  tool: string;
  cost: Cost;
  /** How many classes it documented. */
  classes?: number;
}

const VENV = join(BENCH, "venv");
const PYTHON = join(VENV, "bin", "python");

function pythonTool(name: string): string {
  if (!existsSync(join(VENV, "ready"))) {
    run({ argv: ["python3", "-m", "venv", VENV] });
    // pdoc imports what it documents, so it needs the SDK's dependencies.
    const wanted = ["griffe", "mkdocs", "mkdocstrings[python]", "pdoc", "pulumi", "parver", "requests"];
    run({ argv: [PYTHON, "-m", "pip", "install", ...wanted, "mkdocs-material", "zensical", "sphinx"] });
    writeFileSync(join(VENV, "ready"), "");
  }
  const version = run({ argv: [PYTHON, "-c", `import importlib.metadata as m; print(m.version("${name}"))`] });
  return `${name} ${version.trim()}`;
}

const GRIFFE = `
import sys, griffe
name, *folders = sys.argv[1:]
old, new = (griffe.load(name, search_paths=[f], resolve_aliases=True, allow_inspection=False) for f in folders)
for breakage in griffe.find_breaking_changes(old, new): print(breakage.explain())
`;

export function griffe(module: string, before: string, after: string): Result {
  return { tool: pythonTool("griffe"), cost: measure({ argv: [PYTHON, "-c", GRIFFE, module, before, after] }) };
}

export function mkdocstrings(module: string, source: string, work: string): Result {
  const tool = pythonTool("mkdocstrings");
  mkdirSync(join(work, "docs"));
  writeFileSync(join(work, "docs", "index.md"), `::: ${module}\n`);
  // With submodules, it would write every star-imported class again for each resource.
  const options = { show_if_no_docstring: true, show_source: false, docstring_style: "sphinx" };
  const plugins = [{ mkdocstrings: { handlers: { python: { paths: [source], options } } } }];
  writeFileSync(join(work, "mkdocs.yml"), JSON.stringify({ site_name: module, plugins }));
  const cost = measure({ argv: [PYTHON, "-m", "mkdocs", "build", "--quiet"], cwd: work });
  return { tool, cost, classes: countIn(join(work, "site"), 'class="doc doc-object doc-class"') };
}

export function mkdocsMaterial(cwd: string): Result {
  return {
    tool: pythonTool("mkdocs-material"),
    cost: measure({ argv: [PYTHON, "-m", "mkdocs", "build", "--quiet"], cwd }),
  };
}

export function zensical(cwd: string): Result {
  return { tool: pythonTool("zensical"), cost: measure({ argv: [join(VENV, "bin", "zensical"), "build"], cwd }) };
}

export function sphinx(cwd: string): Result {
  return { tool: pythonTool("sphinx"), cost: measure({ argv: [PYTHON, "-m", "sphinx", "-q", "docs", "site"], cwd }) };
}

export function pdoc(module: string, source: string, work: string): Result {
  const tool = pythonTool("pdoc");
  // It does not finish the input classes of one module in five minutes, so it gets only the resources.
  const modules = [module, `!${module}._inputs`, `!${module}.outputs`];
  const argv = [PYTHON, "-m", "pdoc", "--no-show-source", "--no-search", "--output-directory", work, ...modules];
  const cost = measure({ argv, env: { PYTHONPATH: source } });
  return { tool, cost, classes: countIn(work, '<span class="def">class</span>') };
}

/** `source` is an unpacked npm package with an index.d.ts. */
export function typedoc(source: string, work: string): Result {
  const modules = join(BENCH, "node_modules");
  if (!existsSync(join(modules, "typedoc"))) {
    writeFileSync(join(BENCH, "package.json"), '{ "private": true }');
    run({ argv: ["npm", "install", "--ignore-scripts", "typedoc", "typescript", "@pulumi/pulumi"], cwd: BENCH });
  }
  const [entry, config] = [join(source, "index.d.ts"), join(work, "tsconfig.json")];
  writeFileSync(
    config,
    JSON.stringify({ compilerOptions: { skipLibCheck: true, module: "nodenext" }, files: [entry] }),
  );
  const options = ["--tsconfig", config, "--skipErrorChecking", "--disableSources", "--out", join(work, "site")];
  const cost = measure({ argv: [process.execPath, join(modules, "typedoc", "bin", "typedoc"), entry, ...options] });
  const { version } = JSON.parse(readFileSync(join(modules, "typedoc", "package.json"), "utf8"));
  return { tool: `TypeDoc ${version}`, cost };
}

export function oasdiff(before: string, after: string): Result {
  const program = join(BENCH, "oasdiff");
  if (!existsSync(program))
    run({ argv: ["go", "install", "github.com/oasdiff/oasdiff@latest"], env: { GOBIN: BENCH } });
  const version = /\bmod\s+\S+\s+v(\S+)/.exec(run({ argv: ["go", "version", "-m", program] }))?.[1];
  return { tool: `oasdiff ${version}`, cost: measure({ argv: [program, "changelog", before, after] }) };
}

function countIn(site: string, mark: string): number {
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".html"))
    .reduce((sum, file) => sum + readFileSync(join(site, file), "utf8").split(mark).length - 1, 0);
}
