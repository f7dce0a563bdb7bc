// Writes the library's types. Each file is done alone, with no type check, which takes a fraction of the time.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const ts = createRequire(import.meta.url)("typescript");

/** Writes the declarations of `file` in `source` to `out`, and those of the files that they import. */
export function writeDeclarations(source, file, out) {
  const options = { fileName: file, reportDiagnostics: true };
  const { outputText, diagnostics } = ts.transpileDeclaration(readFileSync(join(source, file), "utf8"), options);
  if (diagnostics.length > 0)
    throw new Error(`${file}: ${ts.flattenDiagnosticMessageText(diagnostics[0].messageText, "\n")}`);
  const path = join(out, file.replace(/\.ts$/, ".d.ts"));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, outputText.replace(/( from "\.[^"]+)\.ts"/g, '$1.js"'));
  const imported = new Set(ts.preProcessFile(outputText).importedFiles.map(({ fileName }) => fileName));
  for (const name of imported) writeDeclarations(source, join(dirname(file), name), out);
}
