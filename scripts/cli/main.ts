import { setFlagsFromString } from "node:v8";
import { CommanderError } from "commander";
import { Refusal } from "../../src/model/problem.ts";
import { printError } from "./output.ts";
import { createProgram } from "./program.ts";

// Our work is spread over much code, so compiling it with inlining costs more than it saves.
setFlagsFromString("--no-turbo-inlining");
// As in newer Nodes. With Node 20's own value, a short command waits at its end for a parser that it no longer needs.
setFlagsFromString("--wasm-tiering-budget=13000000");

// Nothing here calls process.exit, which would cut off output that is still on its way into a pipe.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is no fault.
    if (error.code === "EPIPE") return;
    process.exitCode = 2;
    if (stream === process.stdout) printError(error);
  });
}

try {
  await createProgram().parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) printError(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : error instanceof Refusal ? 1 : 2;
}
