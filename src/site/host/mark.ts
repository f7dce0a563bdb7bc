import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { writeAtomically } from "../../system/write.ts";

export const MARK = ".changebook-site.json";

const insidePath = z.string().refine((path) => path.split(/[/\\]/).every((part) => !/^\.{0,2}$/.test(part)));
const markSchema = z.object({ base: z.string(), files: z.array(insidePath) });

/** What says that a folder is our output, and which of its files are ours. */
export type Mark = z.infer<typeof markSchema>;

export function readMark(out: string): Mark | undefined {
  try {
    return markSchema.parse(JSON.parse(readFileSync(join(out, MARK), "utf8")));
  } catch {
    return undefined;
  }
}

export function writeMark(out: string, mark: Mark): void {
  writeAtomically(join(out, MARK), `${JSON.stringify(mark, null, 1)}\n`);
}
