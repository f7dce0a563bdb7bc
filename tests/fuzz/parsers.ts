import { readFragments } from "../../src/content/ingest/fragments.ts";
import { parseDocstring } from "../../src/languages/python/reader/docstrings/index.ts";
import { parseRequirements } from "../../src/languages/python/reader/project/requirements.ts";
import { parseComment } from "../../src/languages/typescript/reader/comments.ts";
import { comparePatch } from "../../src/notes/entries/patch.ts";
import { readChangelog } from "../../src/notes/written/changelog.ts";
import { mentionsIn } from "../../src/notes/written/mentions.ts";
import { parsedWithinLimits } from "../../src/sources/patch.ts";
import { compared } from "../support/python.ts";
import { comparedSchemas } from "../support/schemas.ts";
import * as samples from "./samples.ts";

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
