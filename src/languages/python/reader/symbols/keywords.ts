// The keywords that a function takes without declaring them: through `**kwargs`, or by a decorator that maps old names.
import { flag, nonEmpty, withoutUndefined } from "../../../../model/facts.ts";
import { lastPart, parentPath, splitPath } from "../../../../model/id.ts";
import type { Member, Signature } from "../../../../model/symbol.ts";
import { collectLineage } from "../names/lineage.ts";
import { followAliases, resolve, resolveFullName } from "../names/resolve.ts";
import type { ClassDefinition, FunctionDefinition } from "../names/scope.ts";
import { asKind, type Expression, type FunctionStatement, listOperands, pairsOf, stringOf } from "../syntax/outline.ts";
import { type Context, publicIdOf } from "./context.ts";

/** Gives the signatures of a function. Missing where it is being read, as in a recursion. */
type ReadSignatures = (definition: FunctionDefinition) => Signature[] | undefined;

const MAPS_KEYWORDS = /renam|alias|deprecat|legacy|compat|replace|remov/i;
/** The decorators' own options, whose values are no keywords of the function. */
const OWN_OPTION = /version|since|message|msg|reason|category|level|instead|alternative|details|remov/i;

export function readKeywords(
  context: Context,
  definition: FunctionDefinition,
  statement: FunctionStatement,
  read: ReadSignatures,
): Pick<Signature, "keywords" | "closed"> {
  const { keywordUse, parameters, decorators } = statement;
  if (!keywordUse && decorators.length === 0) return {};
  const { calls = [], keys = [], refusesOthers, escapes } = keywordUse ?? {};
  const passed = calls.map((call) => listPassedOn(context, definition, call, read));
  const all = [
    ...decorators.flatMap((decorator) => listMapped(context, definition, statement, decorator)),
    ...keys.map((name): Member => ({ name, kind: "parameter", passing: "keyword" })),
    ...passed.flatMap(({ keywords }) => keywords),
  ];
  const seen = new Set(parameters.flatMap(({ name, passing }) => (passing?.startsWith("rest") ? [] : name)));
  const isFollowed = !escapes && passed.length > 0 && passed.every(({ closed }) => closed);
  return withoutUndefined({
    keywords: nonEmpty(all.filter(({ name }) => /^[a-zA-Z]\w*$/.test(name) && !seen.has(name) && seen.add(name))),
    closed: flag(isFollowed || (refusesOthers && !escapes)),
  });
}

/** What the function that gets them all takes, but for what this call gives it already. */
function listPassedOn(
  context: Context,
  caller: FunctionDefinition,
  call: Expression,
  read: ReadSignatures,
): { keywords: Member[]; closed: boolean } {
  const { of, items = [] } = asKind(call, "call") ?? {};
  const callee = of && findCallee(context, caller, of);
  const signatures = callee && read(callee.definition);
  if (!callee || !signatures) return { keywords: [], closed: false };
  const named = items.flatMap((item) => asKind(item, "keyword")?.name ?? []);
  const positional = items.filter((item) => !asKind(item, "keyword") && !listOperands(item, "**") && !isStarred(item));
  const { owner } = callee.definition;
  const inheritedFrom = publicIdOf(context, owner ?? callee.definition);
  const keywords = signatures
    .flatMap(({ parameters, keywords = [] }) => [
      ...parameters.filter(
        ({ passing }, index) => passing === "keyword" || index >= positional.length - callee.receivers,
      ),
      ...keywords,
    ])
    .filter(({ name, passing }) => (passing ?? "keyword") === "keyword" && !named.includes(name))
    .map(({ name, type, value, deprecated, forwardsTo, inheritedFrom: first }) =>
      withoutUndefined<Member>({
        name,
        kind: "parameter",
        passing: "keyword",
        type,
        value,
        deprecated,
        forwardsTo,
        inheritedFrom: first ?? inheritedFrom,
      }),
    );
  const isClosed = ({ closed, parameters }: Signature): boolean =>
    closed ?? parameters.every(({ passing }) => passing !== "rest-keywords");
  return { keywords, closed: signatures.every(isClosed) };
}

function isStarred(item: Expression): boolean {
  return listOperands(item, "*")?.length === 1;
}

/** `receivers` is 1 where the call passes `self` as an argument. */
function findCallee(
  context: Context,
  caller: FunctionDefinition,
  callee: Expression,
): { definition: FunctionDefinition; receivers: number } | undefined {
  const methodOf = (
    owner: ClassDefinition | undefined,
    name: string,
    skip = 0,
    receivers = 0,
  ): ReturnType<typeof findCallee> => {
    for (const ancestor of owner ? collectLineage(context.program, owner).order.slice(skip) : []) {
      if (typeof ancestor === "string" && /^(typing|abc)\./.test(ancestor)) continue;
      // A base from elsewhere may have it, and a decorator may write a constructor.
      if (typeof ancestor === "string") return undefined;
      const [binding] = ancestor.scope.get(name) ?? [];
      if (binding) return binding.kind === "function" ? { definition: binding, receivers } : undefined;
      if (name === "__init__" && ancestor.statement.decorators.length > 0) return undefined;
    }
    return undefined;
  };
  const inherited = asKind(callee, "attribute");
  if (inherited)
    return asKind(inherited.of, "call")?.of === "super" ? methodOf(caller.owner, inherited.name, 1) : undefined;
  if (typeof callee !== "string") return undefined;
  const { parameters = [] } = caller.statements.at(-1) ?? {};
  const [holder, name] = splitPath(callee);
  if (caller.owner && holder === parameters[0]?.name) return methodOf(caller.owner, name);
  if (caller.owner && callee === "cls") return methodOf(caller.owner, "__init__");
  if (parameters.some((parameter) => callee === parameter.name || callee.startsWith(`${parameter.name}.`)))
    return undefined;
  const find = (path: string) =>
    followAliases(context.program, resolve(context.program, { module: caller.module }, path));
  const outer = parentPath(callee) ? find(holder) : undefined;
  if (outer?.kind === "class") return methodOf(outer, name, 0, name === "__init__" ? 1 : 0);
  const target = find(callee);
  if (target.kind === "class") return methodOf(target, "__init__");
  return target.kind === "function" ? { definition: target, receivers: 0 } : undefined;
}

/** The old names in `@renamed("old", "new")`, `@aliases(old="new")`, `@aliases({"old": "new"})` and their like. */
function listMapped(
  context: Context,
  definition: FunctionDefinition,
  statement: FunctionStatement,
  decorator: Expression,
): Member[] {
  const items = asKind(decorator, "call")?.items;
  const maker = items ? lastPart(resolveFullName(context.program, definition, decorator)) : "";
  if (!items || !MAPS_KEYWORDS.test(maker)) return [];
  const isDeclared = (word?: string): boolean => statement.parameters.some(({ name }) => name === word);
  const keywords = items.flatMap((item) => asKind(item, "keyword") ?? []);
  const byRole = keywords.filter(({ name }) => /^(old|new|from|to)(_|$)|name|arg|param/.test(name));
  const words = [...items, ...byRole.map(({ value }) => value)].flatMap(
    (item) => stringOf(item)?.match(/^[a-zA-Z]\w*$/) ?? [],
  );
  const pairs = [
    ...items.flatMap((item) => pairsOf(asKind(item, "keyword")?.value ?? item)).map((pair) => pair.map(stringOf)),
    ...keywords
      .filter((one) => !byRole.includes(one) && !OWN_OPTION.test(one.name))
      .map(({ name, value }) => [name, stringOf(value)]),
    words,
  ];
  return pairs.flatMap((pair): Member[] => {
    const [old, next] = [pair.find((word) => word && !isDeclared(word)), pair.find(isDeclared)];
    const isDropped = pair === words && words.length === 1 && /kwarg|keyword|param|arg/i.test(maker);
    if (!old || (!(next && pair.length === 2) && !isDropped)) return [];
    const deprecated = next ? `Use \`${next}\`.` : "";
    return [
      withoutUndefined<Member>({ name: old, kind: "parameter", passing: "keyword", deprecated, forwardsTo: next }),
    ];
  });
}
