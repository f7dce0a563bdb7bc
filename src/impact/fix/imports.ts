// Takes names out of an import, and imports them from their new modules.
import { groupBy } from "../../model/order.ts";
import type { Of, Span } from "../form.ts";
import type { Edit } from "../hit.ts";
import type { Meeting } from "../search.ts";
import { applyEdits } from "./apply.ts";
import type { Fixer } from "./fixer.ts";

export interface Move {
  module: Of<"module">;
  /** Where the import has the name. */
  at: Span;
  specifier: string;
  /** Those that rename it. */
  edits: Edit[];
  covers: Meeting[];
}

/** The moves are those of one statement. A new statement is a copy of the old one, so it has the author's style. */
export function moveImports({ codeOf }: Fixer, moves: Move[]): Edit[] | undefined {
  const { statement, spelling, file: path } = moves[0]?.module ?? {};
  if (!statement || !spelling || path === undefined) return undefined;
  const code = codeOf(path);
  const { items } = statement;
  const moveOf = (item: Span): Move | undefined => moves.find(({ at }) => isInside(at, item));
  const renames = moves.flatMap(({ edits }) => edits);
  const targets = groupBy(items, (item) => moveOf(item)?.specifier);
  const [only, ...others] = targets.keys();
  if (only !== undefined && others.length === 0) return [{ path, ...spelling, text: only }, ...renames];

  const indent = code.slice(code.lastIndexOf("\n", statement.start - 1) + 1, statement.start);
  const separators = items.slice(1).map((item, at) => code.slice(items[at]?.end, item.start));
  if (/\S/.test(indent) || !separators.every((separator) => /^\s*,\s*$/.test(separator))) return undefined;
  const keepOnly = (specifier: string | undefined): Edit[] => {
    const kept: Span[] = targets.get(specifier) ?? [];
    const last = items.findLastIndex((item) => kept.includes(item));
    const cuts = items.flatMap((item, at): Span[] => {
      if (kept.includes(item)) return [];
      return [
        at < last ? { ...item, end: items[at + 1]?.start ?? 0 } : { ...item, start: items[at - 1]?.end ?? item.start },
      ];
    });
    return [
      ...cuts.map((span) => ({ path, ...span, text: "" })),
      ...renames.filter((edit) => kept.some((item) => isInside(edit, item))),
      ...(specifier === undefined ? [] : [{ path, ...spelling, text: specifier }]),
    ];
  };
  const staying = targets.has(undefined) ? undefined : only;
  const copies = [...targets.keys()]
    .filter((specifier) => specifier !== staying)
    .map((specifier) => applyEdits(code.slice(0, statement.end), keepOnly(specifier)).slice(statement.start));
  return [
    { path, start: statement.start, end: statement.start, text: copies.map((copy) => `${copy}\n${indent}`).join("") },
    ...keepOnly(staying),
    ...renames.filter((edit) => !isInside(edit, statement)),
  ];
}

function isInside(inner: Span, outer: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}
