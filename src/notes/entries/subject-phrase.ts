import type { Edge } from "../../compare/edge.ts";
import type { Finding } from "../../compare/findings.ts";
import { nestedName } from "../../compare/place.ts";
import type { SubjectPhrase } from "../../compare/verdict.ts";
import { buildTarget, parameterName, shortPath, symbolLabel } from "../../compare/wording.ts";
import type { Phrase, Sentence } from "../../model/change.ts";
import { lastPart, parentPath, relativePath } from "../../model/id.ts";
import { distinct, groupBy } from "../../model/order.ts";
import { counted, formatList, say } from "../../model/sentence.ts";
import type { ApiSymbol } from "../../model/symbol.ts";
import { isLoneSibling } from "./change-group.ts";

type Name = Exclude<Phrase, string>;

/** One subject, in the pieces that titles are made of. */
interface Named {
  name: Name;
  owner: Name;
  /** Both as one name, where code writes them so: `Client.close`. A parameter has none. */
  whole?: Name;
  noun: string;
  ownerNoun?: string;
  isSymbol?: true;
}

/** Past this many subjects with nothing in common, a title counts them. */
const MOST_NAMED = 3;

/** Where owners' names come to more characters than this, all but one or two are counted. */
const LONGEST_LIST = 90;

export function describeSubject(findings: Finding[], edge: Edge): SubjectPhrase {
  const subjects = findings.map((finding) => namedBy(finding, edge));
  const [names, owners] = [unique(subjects.map(({ name }) => name)), unique(subjects.map(({ owner }) => owner))];
  const nouns = distinct(subjects.map(({ noun }) => noun));
  const noun = nouns.length === 1 ? (nouns[0] ?? "") : commonNoun(subjects);
  const count = counted(subjects.length, noun);
  const symbols = subjects.every(({ isSymbol }) => isSymbol);
  // Each of the names in each of the owners, so that two lists say it all.
  const grid =
    !symbols && subjects.every(({ isSymbol }) => !isSymbol) && names.length * owners.length === subjects.length;
  // The same fields, reached along several paths: `ttl` of one owner, and `options.ttl` of another.
  const leaves = unique(names.map((name) => ({ ...name, code: lastPart(name.code) })));
  const pairs = distinct(subjects.map(({ name, owner }) => `${lastPart(name.code)} ${owner.code}`));
  const byLeaf =
    !grid &&
    subjects.length > MOST_NAMED &&
    subjects.every(({ isSymbol }) => !isSymbol) &&
    leaves.length <= 6 &&
    leaves.length * owners.length === pairs.length;
  const shown = byLeaf ? leaves : names;
  const many = grid || byLeaf ? shown.length > 1 : subjects.length > 1;

  const written = abridged(owners, edge);
  const fit =
    owners.length <= 2 ||
    (owners.length <= 4 && written.reduce((sum, { code }) => sum + code.length, 0) <= LONGEST_LIST);
  const wholes = subjects.flatMap(({ whole }) => whole ?? []);
  const areWhole =
    wholes.length === subjects.length && (subjects.length === 1 || (!grid && wholes.length <= MOST_NAMED));
  const ownersList = fit ? formatList(written) : countOwners(subjects, edge);

  function all(): Sentence {
    if (areWhole) return formatList(abridged(wholes, edge));
    if (grid || byLeaf) return say`${formatList(shown)} of ${ownersList}`;
    return symbols && owners.length === 1 ? say`${formatList(names)} in ${owners}` : [count];
  }

  function list(most: number): Sentence {
    if (grid && names.length <= 4) return say`In ${formatList(written, most)}`;
    if (grid || owners.length === 1)
      return fit ? formatList(names, most) : say`${formatList(names, most)} of ${formatList(written, most)}`;
    const byOwner = [...groupBy(subjects, ({ owner }) => owner.code).values()];
    const parts = byOwner.slice(0, most).map((own): Sentence => {
      const [{ whole, owner }] = own;
      return whole && own.length === 1
        ? [whole]
        : say`${formatList(unique(own.map(({ name }) => name)), most)} ${symbols ? "in" : "of"} ${owner}`;
    });
    const left = byOwner.slice(most).flat().length;
    const separator = parts.every(({ length }) => length === 1) ? ", " : "; ";
    return say`${parts.flatMap((part, index) => (index ? [separator, ...part] : part))}${left ? ` and ${left} more` : ""}`;
  }

  return {
    all: all(),
    isSplit: (grid || byLeaf) && !areWhole,
    isAbridged: byLeaf,
    list,
    names: formatList(shown, 6),
    owners: ownersList,
    noun,
    count,
    verb: (one, several) => (many ? several : one),
    ownersVerb: (one, several) => (owners.length > 1 ? several : one),
  };
}

/** "`Client`, `AsyncClient` and 9 functions": those of the rarest kind are named, and the rest counted. */
function countOwners(subjects: Named[], edge: Edge): Sentence {
  const owners = [...groupBy(subjects, ({ owner }) => owner.code).values()].map(([first]) => first);
  const ordered = [...groupBy(owners, ({ ownerNoun }) => ownerNoun).values()]
    .sort((a, b) => a.length - b.length)
    .flat();
  const [first, second] = ordered;
  const isShort = (first?.owner.code.length ?? 0) + (second?.owner.code.length ?? 0) <= LONGEST_LIST / 2;
  const shown = ordered.slice(0, isShort && first?.ownerNoun === second?.ownerNoun && ordered.length > 3 ? 2 : 1);
  const [noun = "symbol", ...others] = distinct(ordered.slice(shown.length).map(({ ownerNoun }) => ownerNoun));
  const kind = others.length > 0 ? "other symbol" : noun === first?.ownerNoun ? `other ${noun}` : noun;
  return formatList([
    ...abridged(
      shown.map(({ owner }) => owner),
      edge,
    ),
    counted(ordered.length - shown.length, kind),
  ]);
}

function namedBy(finding: Finding, edge: Edge): Named {
  const { place, subject, facet } = finding.delta;
  if (!place) return { name: { code: subject }, owner: { code: "" }, noun: facet };
  const { symbol, member, parameter, path } = place;
  const ownName = path !== symbol.id || facet === "path" || isLoneSibling(finding, edge);
  const label = ownName ? shortPath(path, edge) : symbolLabel(symbol, edge);
  const target = buildTarget(place);
  const { status, name: field } = nestedName(place);
  if (field) {
    const owner = { code: status ? `${label} → ${status}` : label, target: { symbol: symbol.id } };
    const isResponse = member?.http?.in === "status";
    const noun = isResponse ? "response" : member?.kind === "parameter" ? "parameter" : "field";
    return { name: { code: field, target }, owner, noun, ownerNoun: status ? "response" : nounOf(symbol, edge) };
  }
  if (parameter) {
    const owner = { code: member ? `${label}.${member.name}` : label, target: { ...target, parameter: undefined } };
    return {
      name: { code: parameterName(parameter, edge), target },
      owner,
      noun: symbol.twin ? "input" : "parameter",
      ownerNoun: member ? "method" : nounOf(symbol, edge),
    };
  }
  if (member) {
    const owner = { code: label, target: { symbol: symbol.id } };
    const noun =
      symbol.twin && member.kind === "field"
        ? place.direction === "input"
          ? "input"
          : "output"
        : member.kind.replace("-", " ");
    return {
      name: { code: member.name, target },
      owner,
      whole: { code: `${label}.${member.name}`, target },
      noun,
      ownerNoun: nounOf(symbol, edge),
    };
  }
  const namespace = facet === "path" ? parentPath(path) : symbol.namespace;
  const owner = { code: shortPath(namespace, edge), namespace };
  const name = symbol.name === symbol.id ? label : relativePath(label, owner.code);

  return {
    name: { code: name, target },
    owner,
    whole: { code: label, target },
    noun: nounOf(symbol, edge),
    ownerNoun: "namespace",
    isSymbol: true,
  };
}

function nounOf(symbol: ApiSymbol, edge: Edge): string {
  const isType = ["object", "alias", "interface"].includes(symbol.kind);
  return edge.language.semantics.nounOf?.(symbol) ?? (isType ? "type" : symbol.kind);
}

function commonNoun(subjects: Named[]): string {
  if (subjects.every(({ noun }) => noun === "input" || noun === "output")) return "field";
  return subjects.every(({ isSymbol }) => isSymbol)
    ? "symbol"
    : subjects.some(({ isSymbol, whole }) => isSymbol || !whole)
      ? "name"
      : "member";
}

function unique(names: Name[]): Name[] {
  const seen = new Set<string>();
  return names.filter(({ code }) => !seen.has(code) && seen.add(code));
}

/** Names without the namespace of the one before: `core.v1.HostIP` and `PodIP`. */
function abridged(names: Name[], edge: Edge): Name[] {
  const prefixOf = (name?: Name): string => {
    const id = name?.target?.symbol ?? "";
    return `${shortPath((edge.after.symbols.get(id) ?? edge.before.symbols.get(id))?.namespace ?? "", edge)}.`;
  };
  // With a name from the top level among them, a bare name would seem to be from there too.
  if (!names.every((name) => name.code.startsWith(prefixOf(name)))) return names;
  return names.map((name, index) =>
    prefixOf(name) === prefixOf(names[index - 1]) ? { ...name, code: name.code.slice(prefixOf(name).length) } : name,
  );
}
