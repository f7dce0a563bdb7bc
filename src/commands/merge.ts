import { merge as mergeFolders } from "../content/ingest/merge/index.ts";
import type { IngestReport } from "./ingest.ts";
import { fromFolder, showPath } from "./messages.ts";
import { type CommandOptions, resolveConfig } from "./options.ts";

/** Adds other content folders to the content folder. `copied` counts the user's own files. */
export async function merge(
  folders: string[],
  options: CommandOptions & { fail(error: unknown): void },
): Promise<IngestReport & { copied: number }> {
  const { content, keepTexts } = resolveConfig(options);
  let failures = 0;
  const fail = (error: unknown): void => {
    failures++;
    options.fail(error);
  };
  const parts = folders.map((path) => fromFolder(path, options.folder));
  const merged = await mergeFolders(parts, { content: showPath(content), keepTexts, log: options.log, fail });
  return { ...merged, content, failures };
}
