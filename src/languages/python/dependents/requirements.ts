// pip's requirements files.
import { posix } from "node:path";
import { folderOf, type ProjectFiles } from "../../../impact/dependents.ts";
import { parseRequirements } from "../reader/project/requirements.ts";

export interface Wanted {
  name: string;
  version?: string;
}

/** Nothing for an option, a path or a URL. */
export function readRequirement(line: string): Wanted[] {
  const [one] = /\.(whl|zip|tar\.gz)$/i.test(line) ? [] : (parseRequirements([line]) ?? []);
  if (!one || one.range.startsWith("@")) return [];
  const version = /(?:^|[^<>!~=])===?\s*(\d[\w.!+-]*)(?![\w.*!+-])/.exec(line.replace(/;.*/, ""))?.[1];
  return [{ name: one.name.replace(/\[.*/, ""), version }];
}

/** `isIndirect`: the comments of pip-compile or uv say that only other packages ask for it. */
export async function readRequirementsFile(
  files: ProjectFiles,
  file: string,
  seen = new Set<string>(),
): Promise<(Wanted & { file: string; isIndirect: boolean })[]> {
  if (seen.has(file)) return [];
  seen.add(file);
  const found: Awaited<ReturnType<typeof readRequirementsFile>> = [];
  const text = ((await files.read(file)) ?? "").replaceAll("\\\n", " ");
  for (const [block] of text.matchAll(/^.+(?:\n[ \t]+#.*)*/gm)) {
    const line = block.replace(/(^|\s)#[\s\S]*/, "").trim();
    const included = /^(?:-r\s*|--requirement[\s=]+)([^:]+)$/.exec(line)?.[1];
    if (included) found.push(...(await readRequirementsFile(files, posix.join(folderOf(file), included), seen)));
    const via = /#\s*via\b([\s\S]*)/.exec(block)?.[1];
    const isIndirect = via !== undefined && !/\s-r |\(\S+\.(toml|py|cfg)\b/.test(via);
    found.push(...readRequirement(line.replace(/\s+--.*/, "")).map((wanted) => ({ ...wanted, file, isIndirect })));
  }
  return found;
}
