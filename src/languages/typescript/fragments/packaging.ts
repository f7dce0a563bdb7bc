// What the hunks of a package.json say on each side.
import { withoutUndefined } from "../../../model/facts.ts";
import { linesOn, type PatchFile, type PatchSide } from "../../../model/patch.ts";
import type { Packaging } from "../../../model/snapshot.ts";
import { readNpmProject } from "../reader/project.ts";
import { indentOf } from "./lines.ts";
import { onSides, type Sides } from "./rebuild.ts";

const TOP_LEVEL = /^\s+"(version|license|description|scripts|engines|(dev|peer|optional)?[dD]ependencies)": /;
const FIELD = /^\s*("(?:[^"\\]|\\.)*"): *(\{$|.*?(?=,?$))/;
const SECTIONS = ["dependencies", "optionalDependencies", "peerDependencies", "engines", "scripts", "bin"];

type Fields = Record<string, unknown>;

/** An entry whose section's first line is unseen could be a dependency of any kind, and is left out. */
export function readPackaging(file: PatchFile | undefined): Sides<Packaging> {
  const hunks = file?.status === "modified" ? file.hunks.filter(({ cut }) => !cut) : [];
  const margin = Math.min(
    ...hunks.flatMap(({ lines }) => lines.filter(({ text }) => TOP_LEVEL.test(text)).map(({ text }) => indentOf(text))),
  );
  const fields = onSides((): Fields => ({}));
  const unsure = new Set<string | undefined>();
  for (const hunk of hunks) {
    const last = onSides((side) => collect(linesOn(side, hunk), margin, fields[side]));
    if (last.before !== last.after) unsure.add(last.before).add(last.after);
  }
  const read = (side: PatchSide): Packaging => {
    const kept = Object.entries(fields[side]).filter(([key]) => !unsure.has(key));
    const bytes = new TextEncoder().encode(JSON.stringify(Object.fromEntries(kept)));
    const { packaging } = readNpmProject(new Map([["package.json", bytes]]), "the patch");
    return withoutUndefined({ ...packaging, formats: undefined, links: undefined });
  };
  return hunks.length > 0 ? onSides(read) : onSides(() => ({}));
}

/** Adds the fields that the lines show, and gives the section that they end in. */
function collect(lines: string[], margin: number, fields: Fields): string | undefined {
  let section: { name: string; entries: Fields } | undefined;
  for (const line of lines.filter((text) => text.trim())) {
    const [key, value] = (FIELD.exec(line.trimEnd()) ?? []).slice(1).map(parsed);
    if (indentOf(line) > margin) {
      if (section && typeof key === "string" && typeof value === "string") section.entries[key] = value;
      continue;
    }
    const name = String(key);
    section = SECTIONS.includes(name) && line.trimEnd().endsWith("{") ? { name, entries: {} } : undefined;
    if (section || value !== undefined) fields[name] = section?.entries ?? value;
  }
  return section?.name;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
