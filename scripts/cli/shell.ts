// Commands that we tell the user to run.
import { showPath } from "../../src/commands/messages.ts";

/** How this program is run from the user's shell, where what npm put on the PATH is no longer there. */
export function ownCommand(): string {
  const script = process.argv[1] ?? "";
  // What npx fetched for one run is on no PATH, and npx must never fetch the name: on npm it would be a stranger's.
  if (/[/\\]_npx[/\\]/.test(script)) return `node ${quote(script)}`;
  if (/node_modules[/\\]/.test(script)) return process.env.npm_command ? "npx --no-install changebook" : "changebook";
  return script.endsWith(".js") ? `node ${quote(showPath(script))}` : "changebook";
}

export function quote(path: string): string {
  return /^[\w./\\:-]+$/.test(path) ? path : `"${path}"`;
}
