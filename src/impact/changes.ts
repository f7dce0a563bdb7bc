// The changes that a user should hear of, by the addresses at which a use can meet them.

import type { Change, Entry } from "../model/change.ts";
import { isDotted, parentPath } from "../model/id.ts";
import { type Address, buildAddress, moduleAddress, parameterStep, splitAddress, testAddress } from "./address.ts";
import { collectLineage, findMatch, type Upgrade } from "./api.ts";

export interface Listed {
  entry: Entry;
  change: Change;
}

export interface Changes {
  at: Map<Address, Listed[]>;
  /** An address → the steps to those directly within it that have changes. */
  within: Map<Address, Set<string>>;
}

export function matters({ severity, rule }: Change): boolean {
  return severity !== "compatible" || /(^|-)deprecated$/.test(rule);
}

export function indexChangesByAddress(entries: Entry[], upgrade: Upgrade): Changes {
  const changes: Changes = { at: new Map(), within: new Map() };
  for (const entry of entries) {
    for (const change of entry.items.flatMap((item) => item.changes).filter(matters)) {
      for (const address of listAddresses(change, upgrade)) {
        if (!changes.at.get(address)?.push({ entry, change })) changes.at.set(address, [{ entry, change }]);
        const [root = "", ...steps] = splitAddress(address);
        const [last, holder] = [steps.pop(), buildAddress(root, ...steps)];
        if (last !== undefined) changes.within.set(holder, (changes.within.get(holder) ?? new Set<string>()).add(last));
      }
    }
  }
  return changes;
}

function listAddresses({ rule, subject, target }: Change, { before, after }: Upgrade): Address[] {
  if (rule === "module-format-changed") {
    const modules = [...before.snapshot.namespaces.keys()].filter((id) => !isDotted(id));
    return after.snapshot.packaging.formats?.includes("commonjs") ? [] : modules.map(moduleAddress);
  }
  if (!target) return rule === "namespace-deprecated" ? [subject] : [];
  const { symbol, member, parameter, field = [] } = target;
  // A subject starts with the path by which users knew the symbol, which may since have been merged into another.
  let path = subject.startsWith(`${symbol}.`) ? symbol : subject;
  while (path && !before.symbols.has(path)) path = parentPath(path);
  const old = before.symbols.get(path);
  const root = old && findMatch(old, after)?.id === symbol ? before.addressOf(old) : symbol;
  const own = buildAddress(
    root,
    ...[member ?? [], parameter === undefined ? [] : parameterStep(parameter), field].flat(),
  );
  if (rule === "enum-value-added") return [testAddress(root)];
  if (old && rule === "base-removed") {
    const next = findMatch(old, after);
    const remaining = next ? collectLineage(next, after) : new Set();
    // It is the tests for the lost base that no longer find it.
    const lost = [...collectLineage(old, before)]
      .flatMap((id) => before.symbols.get(id) ?? [])
      .filter((one) => !remaining.has(findMatch(one, after)?.id));
    const isForeign = [...collectLineage(old, before)].some((id) => !before.symbols.has(id) && !remaining.has(id));
    return [...lost.map((one) => testAddress(before.addressOf(one))), ...(isForeign ? [own] : [])];
  }
  if (!old || (rule !== "symbol-removed" && rule !== "path-removed")) return [own];
  const paths = rule === "path-removed" ? [subject] : [old.id, ...(old.aliases ?? [])];
  const emptied = paths.map(parentPath).filter((one) => !after.namespaces.has(one));
  return [own, ...emptied.map(moduleAddress)];
}
