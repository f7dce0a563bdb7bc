// Joins what all the files show into one module for each side, which parses.

import { groupBy } from "../../../model/order.ts";
import type { PatchFile } from "../../../model/patch.ts";
import { SIDES } from "../../../model/patch.ts";
import type { Parse } from "../reader/syntax.ts";
import type { FragmentDialect } from "./dialect.ts";
import { isEntry } from "./files.ts";
import { onSides, type Placed, type Sides } from "./rebuild.ts";
import { renderSource, type Unit } from "./units.ts";

/** A declaration, or a name in a list of exports, which has no text. */
export interface Shown extends Placed {
  file: string;
  exported: boolean;
  /** It is known to be public under this path. */
  sure: boolean;
}

/** By dotted path, all that is seen of a name. */
export type Names = Map<string, Sides<Shown[]>>;

const LIST = /^export\s+(?:type\s+)?\{([^}]*)\}/;
const FORWARDER = /^export (?:type|declare const) ([\w$]+)(?: =|: typeof) import\("\.[^"]*"\)\.\1;$/;

export function shownIn({ path }: PatchFile, placed: Sides<Placed[]>, dialect?: FragmentDialect): Sides<Shown[]> {
  const outer = dialect ? dialect.namespaceOf(path) : [];
  const isPublic = dialect !== undefined || isEntry(path);
  // A bundler marks no declaration, and lists the exports at the end of the file.
  const marksExports = SIDES.some((side) => placed[side].some(({ text, adrift }) => !adrift && /^export/.test(text)));
  return onSides((side) => {
    if (!outer) return [];
    const lists = placed[side].flatMap((unit) => listedIn(unit, isPublic).map((name) => ({ ...unit, name, text: "" })));
    const listed = new Set(lists.map(({ name }) => name));
    const declarations = placed[side].filter(({ name, text }) => name && !FORWARDER.test(text));
    return [...declarations, ...lists].map((unit) => {
      const isDefault = unit.text.startsWith("export default");
      const isMarked = (unit.text.startsWith("export") && !isDefault) || listed.has(unit.name);
      const isNested = unit.scope.length > 0 || Boolean(unit.adrift);
      return {
        ...unit,
        scope: [...outer, ...unit.scope],
        file: path,
        exported: isMarked || isNested || !marksExports,
        sure: isPublic && !unit.adrift && (isMarked || isNested),
      };
    });
  });
}

/** A bundler's chunks export under made-up names, so only the entry's count. */
function listedIn({ text, open }: Unit, isPublic: boolean): string[] {
  const items = (LIST.exec(text) ?? FORWARDER.exec(text))?.[1]?.replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "") ?? "";
  return (open ? [] : items.split(",")).flatMap((item) => {
    const [, local, alias] = /^\s*(?:type\s+)?([\w$]+)(?:\s+as\s+([\w$]+))?\s*$/.exec(item) ?? [];
    const name = isPublic || local === "default" ? (alias ?? local) : local;
    return name && name !== "default" ? name : [];
  });
}

/** Leaves out of both sides whatever one of them shows too little of. */
export function namesIn(files: Sides<Shown[]>[], parse: Parse): Names {
  const keyOf = ({ scope, name }: Shown): string => [...scope, name].join(".");
  const groups = onSides((side) =>
    groupBy(
      files.flatMap((file) => file[side]),
      keyOf,
    ),
  );
  const names: Names = new Map();
  for (const key of new Set([...groups.before.keys(), ...groups.after.keys()])) {
    const all = onSides((side): Shown[] => groups[side].get(key) ?? []);
    const homes = onSides((side) => [...new Set(all[side].filter(({ text }) => text).map(({ file }) => file))]);
    // Several files may each have their own thing of one name.
    const home = SIDES.map((side) => homes[side]).find((paths) => paths.length > 1)?.[0];
    const own = onSides((side) => joined(all[side].filter(({ file, text }) => !home || !text || file === home)));
    const members = SIDES.flatMap((side) => own[side].flatMap(({ children = [] }) => children));
    const cut = new Set(members.filter(({ open }) => open).map(({ name }) => name));
    const shown = onSides((side) =>
      own[side].map((one) => ({ ...one, children: one.children?.filter(({ name }) => name && !cut.has(name)) })),
    );
    if (SIDES.every((side) => shown[side].every((one) => isReadable(one, parse)))) names.set(key, shown);
  }
  return names;
}

function isReadable(shown: Shown, parse: Parse): boolean {
  if (!shown.text) return true;
  if (shown.open && !shown.children) return false;
  return !parse("a.d.ts", new TextEncoder().encode(textOf(shown))).error;
}

/** The hunks of one type are one declaration. */
function joined(all: Shown[]): Shown[] {
  return [...groupBy(all, (one) => (one.children ? one.keyword : one)).values()].map(([first, ...others]) => ({
    ...first,
    lopsided: first.lopsided || others.some(({ lopsided }) => lopsided),
    children: first.children && [first, ...others].flatMap(({ children = [] }) => children),
  }));
}

/** Imports are left out, so names from the package's other files are found in the module itself. */
export function renderModule(shown: Shown[], dialect?: FragmentDialect): string {
  const scopes = groupBy(
    shown.filter(({ text }) => text),
    ({ scope }) => scope.join("."),
  );
  const blocks = [...scopes].map(([scope, own]) => {
    const body = (dialect?.implied(own) ?? "") + own.map(textOf).join("");
    return scope ? `export namespace ${scope} {\n${body}}\n` : body;
  });
  return `${dialect?.imports ?? ""}\n${blocks.join("")}export {};\n`;
}

function textOf(shown: Shown): string {
  const bare = shown.text.replace(/^(export\s+)?(default\s+)?(declare\s+)?/, "");
  const text = `${shown.exported ? "export " : ""}declare ${bare}`;
  return renderSource({ ...shown, text }).replace(/\bimport\(["']\.[^"']*["']\)\./g, "");
}
