// A docs project of 25 pages, as its generator and changebook both read it.
import { join } from "node:path";
import { writeAtomically } from "../../src/system/write.ts";

const PAGES = Array.from({ length: 24 }, (_, index) => `topic-${index + 1}`);
const PROSE =
  "Each order is checked against the stock before it is packed, and **held** where a line is short. ".repeat(5);
const CODE = [
  "for line in order.lines:",
  "    if stock[line.sku] < line.count:",
  '        hold(order, reason="short")',
];

/** `source` is the folder from which Sphinx imports `module`. */
export function writeDocs(folder: string, kind: "mkdocs" | "sphinx", module: string, source: string): void {
  const files = {
    "changebook.config.yaml": "docs:\n  folder: docs\n",
    ...(kind === "mkdocs" ? listMkdocsFiles() : listSphinxFiles(module, source)),
  };
  for (const [path, text] of Object.entries(files)) writeAtomically(join(folder, path), text, { fsync: false });
}

function buildPage(title: string, buildSection: (step: number) => string): string {
  return [title, ...[1, 2, 3, 4, 5, 6].map(buildSection)].join("\n\n");
}

function listMkdocsFiles(): Record<string, string> {
  const config = {
    site_name: "Shop",
    theme: { name: "material" },
    markdown_extensions: ["admonition", "pymdownx.highlight", "pymdownx.superfences"],
  };
  const pages = ["index", ...PAGES].map((name) => [
    `docs/${name}.md`,
    buildPage(
      `# ${name}`,
      (step) =>
        `## Step ${step}\n\n${PROSE}\n\n\`\`\`python\n# ${name} ${step}\n${CODE.join("\n")}\n\`\`\`\n\n!!! note\n    See [the start](index.md).`,
    ),
  ]);
  return { "mkdocs.yml": JSON.stringify(config), ...Object.fromEntries(pages) };
}

function listSphinxFiles(module: string, source: string): Record<string, string> {
  const pages = PAGES.slice(1).map((name) => [
    `docs/${name}.rst`,
    buildPage(
      `${name}\n========`,
      (step) =>
        `Step ${step}\n------\n\n${PROSE}\n\n.. code-block:: python\n\n   # ${name} ${step}\n   ${CODE.join("\n   ")}\n\n.. note:: See :doc:\`index\`.`,
    ),
  ]);
  return {
    "docs/conf.py": `import sys\nsys.path.insert(0, ${JSON.stringify(source)})\nproject = "Shop"\nextensions = ["sphinx.ext.autodoc", "sphinx.ext.viewcode"]\n`,
    "docs/index.rst": `Shop\n====\n\n.. toctree::\n\n   api\n   ${PAGES.slice(1).join("\n   ")}\n`,
    "docs/api.rst": `API\n===\n\n.. automodule:: ${module}\n   :members:\n   :imported-members:\n`,
    ...Object.fromEntries(pages),
  };
}
