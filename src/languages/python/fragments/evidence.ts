// What two readings of fragments may be taken to say.
import { firstPart, isDotted, lastPart } from "../../../model/id.ts";
import type { Patch } from "../../../model/patch.ts";
import type { Snapshot } from "../../../model/snapshot.ts";
import type { ApiSymbol, Member } from "../../../model/symbol.ts";
import { mapType, type Type } from "../../../model/type.ts";
import { definitionsIn, isWhole, type Rebuilt } from "./block.ts";
import { STAND_IN } from "./dialect.ts";

/** Empties the stand-ins, and makes a type the same on both sides whether or not its import was seen. */
export function settled(before: Snapshot, after: Snapshot, first: boolean): Record<"before" | "after", Snapshot> {
  const ids = new Set([...before.symbols.keys(), ...after.symbols.keys()]);
  const tops = new Set([...ids].map(firstPart));
  const byName = new Map([...ids].map((id) => [lastPart(id), id]));
  const resolved = (type: Type): Type =>
    mapType(type, (part) => {
      if (part.kind !== "reference" || ids.has(part.id) || (isDotted(part.id) && !tops.has(firstPart(part.id))))
        return part;
      return { ...part, id: byName.get(lastPart(part.id)) ?? lastPart(part.id) };
    });
  const withTypes = <T extends ApiSymbol | Member>(owner: T): T => ({
    ...owner,
    ...(owner.type && { type: resolved(owner.type) }),
    ...("bases" in owner && owner.bases && { bases: owner.bases.map(resolved) }),
    ...("members" in owner && owner.members && { members: owner.members.map(withTypes) }),
    ...(owner.signatures && {
      signatures: owner.signatures.map((one) => ({
        ...one,
        parameters: one.parameters.map(withTypes),
        ...(one.returns && { returns: resolved(one.returns) }),
      })),
    }),
  });
  const settle = (own: Snapshot, other: Snapshot): Snapshot => {
    const symbols = [...own.symbols.values()].flatMap((symbol): ApiSymbol[] => {
      if (symbol.docs !== STAND_IN) return [withTypes(symbol)];
      if (first) return [];
      const { id, name, namespace, kind, aliases, twin, direction, unexported } = symbol;
      const real = other.symbols.get(id);
      if (real && real.docs !== STAND_IN) return [{ ...withTypes(real), aliases }];
      return [{ id, name, namespace, kind, aliases, twin, direction, unexported, unknown: ["members", "signatures"] }];
    });
    return { ...own, symbols: new Map(symbols.map((symbol) => [symbol.id, symbol])) };
  };
  return { before: settle(before, after), after: settle(after, before) };
}

interface Evidence {
  before: Snapshot;
  after: Snapshot;
  patch: Patch;
  modules: Rebuilt[];
  /** By file, what `reconcile` was unsure of. */
  unsure: Map<string, string[][]>;
  /** The names that are only taken to be exported. */
  guessed: Set<string>;
  /** A generator's classes inherit nothing from the package, and take no `**kwargs`. */
  isGenerated: boolean;
}

/** The subjects whose breaks something unseen could undo. */
export function listDoubts({ before, after, patch, modules, unsure, guessed, isGenerated }: Evidence): string[] {
  const lacksFiles = patch.coverage.filesSeen < patch.coverage.filesChanged || patch.files.some(({ cut }) => cut);
  const byPath = new Map(modules.map((module) => [module.path, module]));
  const added = patch.files
    .filter(({ path }) => !isGenerated && /\.pyi?$/.test(path))
    .flatMap(({ hunks }) =>
      hunks.flatMap(({ lines }) => lines.filter(({ kind }) => kind === "added").map(({ text }) => text)),
    );
  const newWords = new Set(
    added.flatMap((line) =>
      /^\s*(from |import |["']?\w+["']?( as \w+)?,$|\w+ = )|name ==/.test(line) ? (line.match(/\w+/g) ?? []) : [],
    ),
  );
  const isOpenEnded = added.some((line) => /import \*|^def __getattr__/.test(line));
  return [...before.symbols.values()].flatMap((old): string[] => {
    const paths = [old.id, ...(old.aliases ?? [])];
    const next = paths.map((path) => after.symbols.get(path)).find(Boolean);
    const module = byPath.get(old.file ?? "");
    const isPartial = module?.after !== undefined && !isWhole(module.after);
    const top = firstPart(old.name);
    const isReached = old.unexported && isPartial;
    if (guessed.has(top) || isReached) return [...paths, ...(next ? [next.id] : [])];
    if (!next) {
      // A variable, or a name under a condition, may be bound again in unseen lines.
      const isPlain = module?.before?.children.some(({ name, kind }) => name === top && kind !== "statement");
      const isExplained = isOpenEnded || newWords.has(top) || (!isGenerated && isPartial && !isPlain);
      return lacksFiles || isExplained ? paths : [];
    }
    const lostPaths = lacksFiles || isOpenEnded || newWords.has(top) ? paths.filter((path) => path !== next.id) : [];
    if (isGenerated && old.twin) return lostPaths;
    const own = (unsure.get(old.file ?? "") ?? []).filter(([name]) => name === top);
    const signatures = own.map(([, ...inner]) => [next.id, ...inner.filter((name) => name !== "__init__")].join("."));
    const definition = definitionsIn(module?.after).find(({ name }) => name === top);
    const inherits =
      definition?.kind === "class" &&
      /\((?!(object|[\w.]*(Enum|TypedDict|NamedTuple|Protocol|ABC))?\))/.test(definition.text);
    const isOpen = definition?.kind === "class" && !isWhole(definition);
    const members = (old.members ?? []).filter(({ name, kind, inheritedFrom }) => {
      const now = next.members?.find((member) => member.name === name);
      const isAssigned =
        kind === "field" &&
        !definitionsIn(module?.before)
          .find((each) => each.name === top)
          ?.children.some((each) => each.name === name);
      return now
        ? isOpen && (isAssigned || now.kind !== kind || now.readonly)
        : inherits || inheritedFrom || (isOpen && isAssigned);
    });
    const basesDiffer = JSON.stringify(old.bases) !== JSON.stringify(next.bases) || old.kind !== next.kind;
    const lostConstructor =
      inherits &&
      !definition?.children.some(({ name }) => name === "__init__") &&
      JSON.stringify(old.signatures) !== JSON.stringify(next.signatures);
    const whole = isPartial && (basesDiffer || lostConstructor) ? [next.id] : [];
    return [...lostPaths, ...signatures, ...whole, ...members.map(({ name }) => `${next.id}.${name}`)];
  });
}

/** The members of types whose uses the fragments do not show, so that it is open whether they are input or output. */
export function undirected({ symbols }: Snapshot): string[] {
  return [...symbols.values()]
    .filter(({ direction }) => direction === "both")
    .flatMap(({ id, kind, members = [] }) => (kind === "alias" ? id : members.map(({ name }) => `${id}.${name}`)));
}
