// Whether a text names a break. It errs toward yes: to call an announced break unannounced wrongs its maintainers.
import { listPaths, symbolAt } from "../../compare/paths.ts";
import { LANGUAGES } from "../../languages/index.ts";
import type { Change, Item, Target } from "../../model/change.ts";
import { lastPart, parentPath } from "../../model/id.ts";
import { perObject } from "../../model/memoized.ts";
import type { Ends, Snapshot } from "../../model/snapshot.ts";
import { type ApiSymbol, familyName, type Member } from "../../model/symbol.ts";
import { keyOf, type Mention, type Mentions } from "./mentions.ts";

/** The names of one subject, and of what it belongs to. */
interface Naming {
  names: string[];
  owners: string[];
}

/** What changelogs call the things that have no name in code. */
const FORMAT_WORDS = ["esm", "commonjs", "cjs", "es module", "es modules"];

const keysOfSymbols = perObject(
  ({ symbols }: Snapshot) =>
    new Set([...symbols.values()].flatMap(({ name, members }) => (members ? keyOf(name) : []))),
);

export function isNamed(item: Item, mentions: Mentions, ends: Ends): boolean {
  return mentions.has(item.id) || findMentions(item, mentions, ends).length > 0;
}

/** `isSure`: it is written as code, and either beside its owner or like no ordinary word. */
export function findMentions(item: Item, mentions: Mentions, ends: Ends): (Mention & { isSure: boolean })[] {
  const breaks = item.changes.filter(({ severity }) => severity === item.severity);
  // Users of a name that went look for that name, not for the one that replaced it.
  const successors = new Set(item.changes.map(({ successor }) => successor));
  const isNewName = ({ subject }: Change): boolean => successors.has(subject);
  // The parameters that an edit only pushed along are not what it is called.
  const causes = item.changes.some(({ rule }) => rule !== "parameter-moved")
    ? item.changes.filter(
        (change) =>
          change.rule !== "parameter-moved" &&
          ((change.severity === item.severity && !isNewName(change)) || isAt(change, item.target)),
      )
    : breaks;
  // The operations that reach a shared schema are where it is used, and not what changed.
  const reach = causes.filter(
    ({ target, subject }) =>
      target &&
      item.target &&
      target.symbol !== item.target.symbol &&
      subject.startsWith(`${target.symbol} `) &&
      !target.member,
  );
  const users = reach.flatMap(({ target }) =>
    symbolsAt(target?.symbol ?? "", ends).flatMap((one) => collectNames(one, ends)),
  );
  const reached = new Set(reach);
  return causes
    .filter((change) => !reached.has(change))
    .flatMap((change) => listNamings(change, ends))
    .flatMap(({ names, owners }) => {
      const keys = [...owners, ...users].map(keyOf);
      const isSure = ({ text, isCode, passage }: Mention, name: string): boolean =>
        isCode &&
        text === name &&
        (/_|[a-z][A-Z]|^[A-Z].{5}/.test(name) ||
          keys.some((key) => passage.keys.has(key)) ||
          passage.text.includes(`\`${name}\``));
      return names.flatMap((name) =>
        (mentions.get(keyOf(name)) ?? [])
          .filter((one) => means(one, name, keys, ends))
          .map((one) => ({ ...one, isSure: isSure(one, name) })),
      );
    });
}

function isAt({ target }: Change, other: Target | undefined): boolean {
  return JSON.stringify(target) === JSON.stringify(other);
}

/** `items` and `timeout` are words too, so in prose they need their owner or a word of warning beside them. */
function means(
  { text, isCode, qualifier, passage }: Mention,
  name: string,
  owners: string[],
  { before }: Ends,
): boolean {
  if (qualifier !== undefined) return owners.includes(qualifier) || !keysOfSymbols(before).has(qualifier);
  if (isCode || (text === name && /^\p{Lu}/u.test(name))) return true;
  return passage.warns || owners.some((owner) => passage.keys.has(owner));
}

function listNamings(change: Change, ends: Ends): Naming[] {
  const { target, subject, rule } = change;
  if (!target) {
    const names = rule === "module-format-changed" ? FORMAT_WORDS : [subject.split(/[ ./]/).at(-1) ?? subject];
    return [{ names, owners: [] }];
  }
  const symbols = symbolsAt(target.symbol, ends);
  const own = [...symbols.flatMap((one) => collectNames(one, ends)), lastPart(target.symbol)];
  const steps = [target.member, target.parameter, ...(target.field ?? [])].filter(
    (step) => step && /[\p{L}\p{N}]/u.test(step),
  ) as string[];
  const last = steps.pop();
  if (last === undefined) {
    // A name that went from one path has that path as its subject.
    const names = rule.startsWith("path-") ? [lastPart(subject)] : own;
    const spaces = symbols.flatMap(({ namespace }) => namespace.split(/[./]/));
    return [{ names, owners: spaces }, ...goneNamespaces(symbols, ends)];
  }
  const members = symbols.flatMap(collectMembers).filter(({ name }) => name === last);
  const bases = [...members.flatMap(({ inheritedFrom }) => inheritedFrom ?? []), ...symbols.flatMap(readBases)].map(
    lastPart,
  );
  const owners = [...own, ...bases, ...steps];
  const names = [
    last,
    ...members.flatMap(({ wireName, http }) => [wireName ?? [], http?.name ?? [], http?.status ?? []].flat()),
  ];
  // A new order of parameters, or another body or response, is told of the function.
  const isOfOwner =
    rule === "parameter-moved" ||
    rule === "parameter-passing-restricted" ||
    (!target.field?.length && members.some(({ http }) => http?.in === "body"));
  return [
    { names: [...names, ...lostValues(change)], owners },
    ...(isOfOwner ? [{ names: steps.length > 0 ? steps : own, owners: own }] : []),
  ];
}

function symbolsAt(path: string, { before, after }: Ends): ApiSymbol[] {
  return [before, after].flatMap((snapshot) => symbolAt(snapshot, path) ?? []);
}

function collectNames(symbol: ApiSymbol, { after }: Ends): string[] {
  const names = [familyName(symbol), ...listPaths(symbol).map(lastPart)];
  return LANGUAGES[after.language].semantics.proseNames?.(symbol, names) ?? names;
}

function collectMembers(owner: ApiSymbol | Member): Member[] {
  const inner = [
    ...("members" in owner ? (owner.members ?? []) : []),
    ...(owner.signatures ?? []).flatMap(({ parameters }) => parameters),
  ];
  return [...inner, ...inner.flatMap(collectMembers)];
}

function readBases({ bases = [] }: ApiSymbol): string[] {
  return bases.flatMap((base) => (base.kind === "reference" ? base.id : []));
}

/** To say that a module is gone is to say it of all that was in it. */
function goneNamespaces(symbols: ApiSymbol[], { before, after }: Ends): Naming[] {
  const gone: Naming[] = [];
  for (
    let id = symbols[0]?.namespace ?? "";
    before.namespaces.has(id) && !after.namespaces.has(id);
    id = parentPath(id)
  ) {
    const parts = id.split(/[./]/);
    gone.push({ names: parts.slice(-1), owners: parts.slice(0, -1) });
  }
  return gone;
}

/** The literals that a type no longer has. */
function lostValues({ before = "", after }: Change): string[] {
  if (after === undefined) return [];
  return [...before.matchAll(/["']([\w -]{2,60})["']/g)].flatMap(([quoted, value = ""]) =>
    after.includes(quoted) ? [] : value,
  );
}
