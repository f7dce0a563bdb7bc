import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";

/** A new folder, which lasts until it is removed or the process ends. */
export function makeTemporaryFolder(purpose: string): { folder: string; remove(): void } {
  let folder: string | undefined;
  const clear = (): void => void (folder && rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  // First, so that no Ctrl-C falls between the two.
  const forget = onExit(clear);
  folder = mkdtempSync(join(tmpdir(), `changebook-${purpose}-`));
  const remove = (): void => {
    clear();
    forget();
  };
  return { folder, remove };
}
