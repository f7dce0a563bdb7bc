// Commands that we tell the user to run.
import { showPath } from "./output.ts";

/** How this program is run from the user's shell, where what npm put on the PATH is no longer there. */
export function ownCommand(): string {
  const script = process.argv[1] ?? "";
  if (/node_modules[/\\]/.test(script)) return process.env.npm_command ? "npx changebook" : "changebook";
  return script.endsWith(".js") ? `node ${quote(showPath(script))}` : "changebook";
}

export function quote(path: string): string {
  return /^[\w./\\:-]+$/.test(path) ? path : `"${path}"`;
}
