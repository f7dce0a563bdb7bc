import { readFragments } from "../../src/content/ingest/fragments.ts";
import { PROJECT_READER as PYTHON_PROJECTS } from "../../src/languages/python/dependents/index.ts";
import { parseDocstring } from "../../src/languages/python/reader/docstrings/index.ts";
import { parseRequirements } from "../../src/languages/python/reader/project/requirements.ts";
import { readNotebook } from "../../src/languages/python/usage/notebook.ts";
import { PROJECT_READER as NPM_PROJECTS } from "../../src/languages/typescript/dependents/index.ts";
import { parseComment } from "../../src/languages/typescript/reader/comments.ts";
import { readScripts } from "../../src/languages/typescript/usage/components.ts";
import { parseMarkup } from "../../src/markup/index.ts";
import { classifyCommit } from "../../src/notes/commits/categories.ts";
import { findReverted, listAuthors, parseMessage } from "../../src/notes/commits/message.ts";
import { comparePatch } from "../../src/notes/entries/patch.ts";
import { readChangelog } from "../../src/notes/written/changelog.ts";
import { mentionsIn } from "../../src/notes/written/mentions.ts";
import { renderHtml } from "../../src/site/text/render.ts";
import { parsedWithinLimits } from "../../src/sources/patch.ts";
import { compared } from "../support/python.ts";
import { comparedSchemas } from "../support/schemas.ts";
import * as samples from "./samples.ts";
import { COMMIT_MESSAGES, DOCS_PAGES, EMBEDDED_CODE, PROJECTS } from "./written.ts";

async function readPatch(text: string) {
  const { patch, first } = parsedWithinLimits(Buffer.from(text), "shop.patch") ?? {};
  if (!patch) return;
  const fragments = await readFragments(patch, first);
  comparePatch("shop", null, { ...patch, from: null, first, fragments: () => fragments });
}

function readChangelogs(text: string) {
  for (const file of ["CHANGES.md", "CHANGES.rst"]) {
    mentionsIn(readChangelog(text, file, "shop").sections.map((section) => section.markdown()));
  }
}

/** Every include gives the page itself, which is a cycle too. */
function renderPage(text: string, syntax) {
  const include = ({ path }) => ({ file: path, text: text.slice(0, 300) });
  renderHtml(parseMarkup(text, { syntax, file: "shop.md", include }).tree, { author: "project", level: 2 });
}

async function readProject(text: string, sound: string) {
  const project = PROJECTS.find((one) => Object.values(one).at(-1) === sound);
  const read = async (path) => (project[path] === sound ? text : project[path]);
  const files = { paths: Object.keys(project), above: [""], folder: "/app", read };
  for (const reader of [PYTHON_PROJECTS, NPM_PROJECTS]) await reader.listDependencies(files);
}

function readCommit(text: string) {
  const [subject, ...body] = text.split("\n");
  const commit = { subject, body: body.join("\n"), author: { name: "shop", email: "shop@example.com" } };
  classifyCommit(parseMessage(commit), ["src/cart.py"], false);
  listAuthors(commit);
  findReverted(commit);
}

function readEmbeddedCode(text: string, sound: string) {
  const [file] = Object.entries(EMBEDDED_CODE).find(([, one]) => one === sound);
  const code = file.endsWith(".ipynb") ? readNotebook(text) : readScripts(file, text);
  code.locate(code.text.length);
}

const npm = (text: string) => ({ "package.json": "{}", "index.d.ts": text });

/** `parse` also gets the sound text. `cost` is that of one text, against the cheapest parser's. */
export const PARSERS = [
  { name: "patches", samples: samples.PATCHES, cost: 20, parse: readPatch },
  { name: "diff pages", samples: samples.PAGES, cost: 5, parse: readPatch },
  {
    name: "docstrings",
    samples: samples.DOCSTRINGS,
    cost: 1,
    parse: (text) => [parseDocstring(text), parseDocstring(text, { markup: "markdown" })],
  },
  { name: "doc comments", samples: samples.COMMENTS, cost: 1, parse: parseComment },
  { name: "changelogs", samples: samples.CHANGELOGS, cost: 2, parse: readChangelogs },
  { name: "requirements", samples: samples.REQUIREMENTS, cost: 1, parse: (text) => parseRequirements([text]) },
  ...Object.entries(DOCS_PAGES).map(([syntax, page]) => ({
    name: `docs pages in ${syntax}`,
    samples: [page],
    cost: 10,
    parse: (text) => renderPage(text, syntax),
  })),
  { name: "lock files", samples: PROJECTS.map((one) => Object.values(one).at(-1)), cost: 1, parse: readProject },
  { name: "commit messages", samples: COMMIT_MESSAGES, cost: 1, parse: readCommit },
  { name: "notebooks and components", samples: Object.values(EMBEDDED_CODE), cost: 2, parse: readEmbeddedCode },
  { name: "Python", samples: [samples.PYTHON], cost: 40, parse: compared },
  {
    name: "TypeScript",
    samples: [samples.TYPESCRIPT],
    cost: 10,
    parse: (text, sound) => compared(npm(text), npm(sound)),
  },
  {
    name: "schemas",
    samples: samples.SCHEMAS,
    cost: 5,
    parse: (text, sound) => comparedSchemas({ "shop.yaml": text }, { "shop.yaml": sound }),
  },
];
