// tests/real/examples.test.ts runs these commands. Here they only meet the parser, which needs no registry.
import { expect, test } from "vitest";
import { createProgram } from "../../scripts/cli/program.ts";
import { helpTexts, shownCommands } from "../support/shown.ts";

test.each(helpTexts())("the help of `changebook %s` has an example", (name, text) => {
  expect(text).toMatch(new RegExp(`^Examples?:\\n  .*changebook ${name}`, "m"));
});

test("commands are found in pages, sessions, pipelines and help texts", () => {
  expect(shownCommands().map(({ args }) => args)).toEqual(
    expect.arrayContaining([
      ["ingest", "pypi:click@>=8,<9"],
      ["history", "Client.verify_tls"],
      ["diff", "-"],
      ["preview", "--out", "public"],
    ]),
  );
});

test.each(shownCommands())("$where: $line is good usage", async ({ args }) => {
  const program = createProgram();
  let ran = false;
  for (const command of [program, ...program.commands]) command.configureOutput({ writeOut: () => (ran = true) });
  for (const command of program.commands) {
    command.action(() => {
      ran = true;
    });
  }
  await program.parseAsync(args, { from: "user" }).catch((error) => expect(error).toMatchObject({ exitCode: 0 }));
  expect(ran).toBe(true);
});
