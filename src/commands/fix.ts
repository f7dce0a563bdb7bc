// `--fix`, for `impact` and `upgrade`.
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { editFiles } from "../impact/fix/apply.ts";
import type { Impact } from "../impact/hit.ts";
import { counted } from "../model/sentence.ts";
import { writeAtomically } from "../system/write.ts";
import { buildImpactOptions } from "./impact.ts";
import type { CommandOptions } from "./options.ts";

export function fix(impacts: Impact[], { log }: CommandOptions): void {
  const files = editFiles(impacts.flatMap(({ edits }) => edits));
  for (const { path, bytes } of files) writeAtomically(path, bytes);
  for (const impact of impacts) impact.isFixed = true;
  log(files.length ? `Edited ${counted(files.length, "file")}.` : "No edit is certain, so no file was changed.");
}

/** As `git apply` takes it. */
export function formatPatch(impacts: Impact[], options: CommandOptions): string {
  const { show } = buildImpactOptions(options);
  const files = editFiles(impacts.flatMap(({ edits }) => edits));
  if (files.length === 0) options.log("No edit is certain, so the patch is empty.");
  return files
    .map(({ path, before, after }) =>
      createTwoFilesPatch(`a/${show(path)}`, `b/${show(path)}`, before, after, undefined, undefined, {
        context: 3,
        headerOptions: FILE_HEADERS_ONLY,
      }),
    )
    .join("");
}
