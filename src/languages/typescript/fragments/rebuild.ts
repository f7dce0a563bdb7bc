// One file's hunks as the declarations that they show on each side.
import { type Hunk, linesOn, type PatchFile, type PatchSide, SIDES } from "../../../model/patch.ts";
import type { FragmentDialect } from "./dialect.ts";
import { indentOf, scanLines, startsInComment } from "./lines.ts";
import { isNamespace, type Level, parseLevels, type Unit, withEdges } from "./units.ts";

export type Sides<T> = Record<PatchSide, T>;

export function onSides<T>(make: (side: PatchSide) => T): Sides<T> {
  return { before: make("before"), after: make("after") };
}

/** A statement that is no namespace. */
export interface Placed extends Unit {
  /** The namespaces around it that are seen, or that a dialect knows. */
  scope: string[];
  /** There may be further ones, or they may not be exported. */
  adrift?: boolean;
  /** The lines below it belong to something else on the other side, so they cannot be taken as shared. */
  lopsided?: boolean;
}

export interface Setting {
  files: PatchFile[];
  dialect?: FragmentDialect;
  /** The width of one indentation. */
  step: number;
  /** An identifier for a type or namespace whose first line is unseen. */
  nameAt(what: "type" | "namespace", path: string, line: number): string;
}

export function rebuild(file: PatchFile, setting: Setting): Sides<Placed[]> {
  const placed = onSides((): Placed[] => []);
  /** Lines that are indented further may be in one declaration before and in another after. */
  let parted = Number.POSITIVE_INFINITY;
  for (const hunk of file.hunks) {
    const inComment = SIDES.some((side) => startsInComment(linesOn(side, hunk)));
    const lines = onSides((side) => scanLines(linesOn(side, hunk), inComment));
    // Without stars at their margin, the lines in the middle of a comment look like code.
    if (SIDES.some((side) => lines[side].some(({ code }) => code.includes("`")))) continue;
    const levels = onSides((side) => parseLevels(lines[side]));
    const ends = onSides((side) => openAtEnd(levels[side]));
    const count = Math.max(levels.before.length, levels.after.length);
    for (let depth = 0; depth < count; depth++) {
      const level = onSides((side) => levels[side][depth]);
      const [first] = SIDES.flatMap((side) => level[side]?.units ?? []);
      if (!first || first.indent > parted) continue;
      const place = placer(file, hunk, level, depth, setting);
      for (const side of SIDES) {
        const { units = [], closer } = level[side] ?? {};
        const isWhole = file.status === "added" || file.status === "removed";
        const lopsided = !closer && ends.before.key !== ends.after.key;
        const marked = withEdges(
          units,
          !isWhole && depth === 0 && hunk.oldStart > 1,
          !closer && (!isWhole || file.cut),
        );
        for (const one of place(marked, !closer)) placed[side].push({ ...one, lopsided: lopsided && one.open });
      }
    }
    const shared = hunk.lines.filter(({ kind, text }) => kind === "context" && /\{\s*$/.test(text));
    if (shared.some(({ text }) => indentOf(text) <= parted)) parted = Number.POSITIVE_INFINITY;
    if (ends.before.key !== ends.after.key) parted = Math.min(parted, partingOf(ends.before.units, ends.after.units));
  }
  return placed;
}

/** The declarations that the hunk ends in, outermost first. */
function openAtEnd(levels: Level[]): { key: string; units: Unit[] } {
  const units: Unit[] = [];
  for (let last = levels.at(-1)?.units.at(-1); last?.open && last.children; last = last.children.at(-1))
    units.push(last);
  return { key: [levels.length, ...units.map(({ name }) => name)].join(), units };
}

function partingOf(before: Unit[], after: Unit[]): number {
  const own = (units: Unit[], others: Unit[]): Unit[] => units.filter(({ name }, at) => others[at]?.name !== name);
  return Math.min(...[...own(before, after), ...own(after, before)].map(({ indent }) => indent));
}

type UnitPlacer = (units: Unit[], open: boolean) => Placed[];

/** Works out once, for both sides, what encloses a level. */
function placer(
  file: PatchFile,
  hunk: Hunk,
  level: Sides<Level | undefined>,
  depth: number,
  setting: Setting,
): UnitPlacer {
  const { dialect, step, nameAt } = setting;
  const all = SIDES.flatMap((side) => level[side]?.units ?? []);
  const closer = level.before?.closer ?? level.after?.closer;
  const indent = Math.min(...all.map((unit) => unit.indent));
  const isOutermost = closer ? indentOf(closer.text) === 0 && indent > 0 : indent === step;
  const headed = isOutermost ? headerIn(hunk.heading.trim()) : undefined;
  const line = (hunk.lines.find(({ kind }) => kind === "added")?.new ?? hunk.newStart) + depth;

  if (all.some(({ keyword }) => keyword)) {
    const isNested = indent > 0 || closer !== undefined;
    if (!isNested) return (units) => flattened(units, [], false, !dialect);
    if (headed && isNamespace(headed) && (!dialect || indent === step))
      return (children, open) => flattened([{ ...headed, children, open }], [], false, !dialect);
    const { before, after } = onSides((side) =>
      flattened(level[side]?.units ?? [], [], false, false).map(({ scope, name }) => [...scope, name].join(".")),
    );
    const known = dialect?.scopeOf(
      after.filter((path) => !before.includes(path)),
      setting.files,
    );
    const scope = known ?? (dialect ? [nameAt("namespace", file.path, line)] : []);
    return (units) => flattened(units, scope, !known, false);
  }

  // These are parameters, or the parts of a tuple.
  if (closer && !closer.code.startsWith("}")) return () => [];
  const isClass = all.some(({ text }) =>
    /^((private|protected|public|static|abstract)\s+[\w[]|constructor\()/.test(text),
  );
  const named = headed && !isNamespace(headed) ? headed : headerIn(dialect?.headerOf(file.path, all) ?? "");
  const adrift = !named && !dialect;
  const owner = named ?? headerIn(`export ${isClass ? "class" : "interface"} ${nameAt("type", file.path, line)} {`);
  const isMember = ({ text }: Unit): boolean => owner?.keyword === "enum" || Boolean(closer) || !text.endsWith(",");
  return (units, open) => (owner ? [{ ...owner, scope: [], adrift, children: units.filter(isMember), open }] : []);
}

/** Git cuts a long heading short, and then only its name is kept. */
function headerIn(heading: string): Unit | undefined {
  const whole = heading.endsWith("{")
    ? heading
    : heading.replace(/^(.*?\b(class|interface) [\w$]+).*/, "$1 extends Unseen {");
  const unit = parseLevels(scanLines([whole], false))[0]?.units[0];
  return unit?.children && unit;
}

/** A top-level namespace that is not exported is nearly always what `export =` assigns, so its names are the module's. */
function flattened(units: Unit[], scope: string[], adrift: boolean, isTop: boolean): Placed[] {
  return units.flatMap((unit): Placed[] => {
    if (!unit.keyword) return [];
    if (!isNamespace(unit) || !unit.children) return [{ ...unit, scope, adrift }];
    const isAssigned = isTop && !unit.text.startsWith("export");
    if (/^["']/.test(unit.name) && !isTop) return [];
    return flattened(unit.children, isAssigned ? scope : [...scope, unit.name], adrift || isAssigned, false);
  });
}
