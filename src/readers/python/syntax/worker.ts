// A thread that answers each file's bytes with its outline as JSON.
import { parentPort } from "node:worker_threads";
import { extractOutline } from "./extract.ts";
import { loadParser } from "./parser.ts";

const parser = await loadParser();
parentPort?.on("message", (bytes: Uint8Array) =>
  parentPort?.postMessage(JSON.stringify(extractOutline(parser, bytes))),
);
