import fc from "fast-check";
import { expect, test } from "vitest";
import { PYTHON_DIALECTS } from "../../src/languages/python/dialects/index.ts";
import { read } from "../readers/python/read.ts";
import { runs, TIMES } from "./mutate.ts";
import { PYTHON, PYTHON_PARTS } from "./samples.ts";

/** Statements that are valid in any block, and that a scan of lines could take for something else. */
const STATEMENTS = [
  '"""Text.\n\ndef inside(): pass\n"""',
  "'a' 'b'",
  'b"bytes"',
  "'#'  # (",
  "#: A comment.",
  "x = (1,\n2)",
  "x = 1 + \\\n2",
  "x: 'Line' = f\"{a['(']}\"",
  "check(x); self.y = 2",
  "check(x).y = 2",
  "check(lambda: (yield))",
  "self._setup()",
  "raise ValueError(\n)",
  "if x: check(x)",
  "if x:\n  check(x)",
  "if x:\n  check(x)\nelse:\n  self.z = 1",
  "for x in y:\n  def looped(): pass",
  "with x:\n  class Held: pass",
  "warnings.warn('Old.', DeprecationWarning)",
  "@staticmethod\n# Between.\ndef extra(a,\nb=LIMIT): 'Docs.'",
  "class Line: y: int",
  "def _setup(self): self.w = 1",
  "async def more():\n  'Docs.'\n  await x",
  "LIMIT = 4",
  "del RATE",
  "\f",
];

const LINES = PYTHON.split("\n");
/** The lines before which a statement can stand. */
const PLACES = LINES.flatMap((line, row) => {
  const isInside =
    /^(else|except|:param|'''$|room|LIMIT\))/.test(line.trim()) || LINES[row - 1]?.trim().startsWith("@");
  return line && !isInside ? row : [];
});

function withStatements(insertions: [row: number, statement: string][]) {
  return LINES.flatMap((line, row) => {
    const added = insertions.flatMap(([at, statement]) => (at === row ? statement.split("\n") : []));
    return [...added.map((text) => /^ */.exec(line)[0] + text), line];
  }).join("\n");
}

// `read` holds a reading in pieces, with a memory of the text before, equal to a reading of the whole.
test("Python reads the same in pieces as whole", { timeout: 120_000 * TIMES }, async () => {
  const insertions = fc.array(fc.tuple(fc.constantFrom(...PLACES), fc.constantFrom(...STATEMENTS)), { maxLength: 8 });
  const parts = fc.constantFrom(PYTHON_PARTS, PYTHON_PARTS.replace("3", "5"), PYTHON_PARTS.replace("stay", "go"));
  const readsAlike = async (added, part) => {
    const { gaps } = await read({ "__init__.py": withStatements(added), "_parts.py": part }, PYTHON_DIALECTS);
    expect(gaps).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(fc.noBias(insertions), parts, readsAlike), runs(20));
});
