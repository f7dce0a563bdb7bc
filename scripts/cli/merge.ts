import { merge as mergeFolders } from "../../src/content/ingest/merge/index.ts";
import { counted } from "../../src/model/sentence.ts";
import { describe } from "./ingest.ts";
import { log, print, printError, showPath } from "./output.ts";
import { type ConfigFlags, configFor } from "./settings.ts";

export async function merge(folders: string[], flags: ConfigFlags): Promise<void> {
  const config = configFor(flags);
  const content = showPath(config.content);
  let failures = 0;
  const fail = (error: unknown): void => {
    failures++;
    printError(error);
  };
  const { packages, copied } = await mergeFolders(folders, { content, keepTexts: config.keepTexts, log, fail });
  for (const merged of packages) print(describe(merged));
  if (copied > 0) print(`Copied ${counted(copied, "file")} of your own.`);
  const hasRest = packages.length + copied > 0;
  if (failures === 0 && !hasRest) print("Nothing new.");
  if (failures === 0) return;
  if (hasRest) log(`${failures} failed, as said above. The rest is in ${content}.`);
  process.exitCode = 2;
}
