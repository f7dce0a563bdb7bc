// The compiler accepts each client before an edit, and afterwards rejects exactly those that we call broken.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { changesOf } from "../../support/python.ts";
import { RULE_FIXTURES } from "../../support/rule-fixtures.ts";
import { comparedTypeScript, packageOf } from "../../support/typescript.ts";
import { EDITS } from "./edits.ts";

const fixtures = RULE_FIXTURES.filter(({ folder }) => existsSync(join(folder, "client.ts"))).map((fixture) => ({
  ...fixture,
  name: fixture.rule,
  client: readFileSync(join(fixture.folder, "client.ts"), "utf8"),
}));
const edits = EDITS.map(([name, old, next, client, subject]) => ({
  name,
  old,
  new: next,
  client: client.startsWith("import ") ? client : `import * as s from "shop";\n${client}`,
  subject,
}));

const files = new Map();
const clients = [];
for (const [index, edit] of [...edits, ...fixtures].entries()) {
  for (const side of ["old", "new"]) {
    // An ambient module is seen by the whole program, so each takes a name of its own.
    const named = (text) => String(text).replace(/(?<=["'])shop\b/g, `shop-${index}-${side}`);
    for (const [path, text] of Object.entries(packageOf(edit[side]))) {
      files.set(`/node_modules/shop-${index}-${side}/${path}`, named(text));
    }
    files.set(`/${edit.name} ${side}.ts`, named(edit.client));
    clients.push(`/${edit.name} ${side}.ts`);
  }
}
const options = { strict: true, module: ts.ModuleKind.Node16, lib: ["lib.es5.d.ts"], types: [], noEmit: true };
const host = ts.createCompilerHost(options);
const { readFile } = host;
host.readFile = (path) => files.get(path) ?? (path.includes("/typescript/lib/") ? readFile(path) : undefined);
host.fileExists = (path) => files.has(path);
host.directoryExists = () => true;
host.realpath = (path) => path;
const program = ts.createProgram(clients, options, host);

function errorsIn(name, side) {
  const source = program.getSourceFile(`/${name} ${side}.ts`);
  return ts
    .getPreEmitDiagnostics(program, source)
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "));
}

async function checked(edit) {
  const changes = changesOf(await comparedTypeScript(edit.old, edit.new));
  expect(errorsIn(edit.name, "old")).toEqual([]);
  const worst = changes.some(({ severity }) => severity === "breaking");
  expect(worst, JSON.stringify(changes)).toBe(errorsIn(edit.name, "new").length > 0);
  return changes;
}

it.each(edits)("$name", async (edit) => {
  const subjects = (await checked(edit)).map(({ subject }) => subject);
  if (edit.subject) expect(subjects).toContain(edit.subject);
  else expect(subjects).toEqual([]);
});

it.each(fixtures)("the fixture of $name", async (fixture) => {
  expect(await checked(fixture)).not.toEqual([]);
});
