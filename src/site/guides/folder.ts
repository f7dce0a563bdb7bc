import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { byText } from "../../model/order.ts";
import { Problem } from "../../model/problem.ts";
import { GUIDES_PATH } from "../urls.ts";

export interface GuideFolder {
  root: string;
  /** Every file in it that is not hidden, by its path with slashes. */
  files: string[];
}

export const MARKDOWN = /\.(md|markdown)$/i;

/** `taken`: a package has the name of the folder, and with it the folder and its URLs. */
export function guideFolder(content: string, taken: boolean): GuideFolder {
  const names = readdirSync(content).filter((name) => name.toLowerCase() === GUIDES_PATH);
  const root = join(content, names.sort(byText).at(-1) ?? GUIDES_PATH);
  const files = statSync(root, { throwIfNoEntry: false })?.isDirectory() ? filesIn(root, []) : [];
  if (!taken) return { root, files };
  const stray = files.find((file) => MARKDOWN.test(file) && !file.startsWith("notes/"));
  if (stray === undefined) return { root, files: [] };
  throw new Problem(
    `${join(root, stray)}: it cannot be a guide, because the folder and the URLs /${GUIDES_PATH}/ belong to a package of that name.`,
    "Ingest the package under another name with --package and remove its old files, or move the Markdown out of its folder.",
  );
}

/** Every file that is not hidden, by its path with slashes. */
export function filesIn(folder: string, above: string[], skips = (_name: string): boolean => false): string[] {
  const real = realpathSync(folder);
  // A symbolic link may lead back up.
  if (above.includes(real)) return [];
  return readdirSync(folder)
    .filter((name) => !name.startsWith(".") && !skips(name))
    .sort(byText)
    .flatMap((name) => {
      const entry = statSync(join(folder, name), { throwIfNoEntry: false });
      if (entry?.isDirectory())
        return filesIn(join(folder, name), [...above, real], skips).map((file) => `${name}/${file}`);
      return entry?.isFile() ? [name] : [];
    });
}
