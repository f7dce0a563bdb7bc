// The uses in a subclass: its bases, the members that it overrides, and those that it lacks.
import { flag } from "../../model/facts.ts";
import type { Member } from "../../model/symbol.ts";
import { type Address, buildAddress, nameIn, within } from "../address.ts";
import { type Branch, listBranches, listSignatures, newAt } from "../branches.ts";
import type { Definition, Expression, Of, Routine } from "../form.ts";
import { writtenAs } from "../resolve/meaning.ts";
import { resolveInstances } from "../resolve/values.ts";
import { doubt, type Search, type Site, siteOf } from "./use.ts";
import { supply } from "./values.ts";

interface Ancestry {
  /** The package's classes that it descends from or implements. */
  bases: { branch: Branch; promised: boolean; doubted?: true }[];
  /** It, and the user's classes among its ancestors. */
  own: Set<Definition>;
  /** An ancestor cannot be seen into. */
  isOpen: boolean;
}

export function subclassUses(search: Search, expression: Of<"class">): void {
  const { definition } = expression;
  const { bases, own, isOpen } = collectAncestry(search, definition);
  const isDefined = (name: string): boolean =>
    [...own].some((one) => one.members.variables.has(name) || one.attributes.has(name));
  for (const { branch, promised, doubted } of bases) {
    const site = siteOf(expression, doubted);
    if (!promised) search.found(site, branch.at, { kind: "extend" });
    for (const [name, { bindings }] of definition.members.variables) {
      const member = branch.fields?.find((one) => one.name === name);
      const value = bindings.at(-1)?.value;
      if (member && value) overrideUses(search, { ...site, line: value.line }, within(branch.at, name), member, value);
    }
    if (definition.abstract || (branch.symbol?.kind === "object" && !promised)) continue;
    const isInherited = (name: string): boolean =>
      bases.some(
        (other) =>
          other.branch !== branch &&
          !other.promised &&
          other.branch.fields?.some((one) => one.name === name && !one.abstract),
      );
    for (const address of branch.at)
      for (const step of search.changedWithin(address))
        if (!isDefined(step) && !isInherited(step))
          search.found(doubt(site, isOpen), [buildAddress(address, step)], {
            kind: "lack",
            promised: flag(promised || branch.symbol?.kind === "interface"),
          });
  }
}

function collectAncestry(search: Search, start: Definition): Ancestry {
  const ancestry: Ancestry = { bases: [], own: new Set([start]), isOpen: false };
  for (const definition of ancestry.own) {
    for (const base of [...definition.bases, ...definition.promises]) {
      const promised = definition.promises.includes(base);
      for (const meaning of resolveInstances(search, search.meaningsOf(base))) {
        const branches =
          meaning.kind === "value" ? listBranches(search.before, meaning.type).filter(({ fields }) => fields) : [];
        ancestry.bases.push(...branches.map((branch) => ({ branch, promised, doubted: meaning.doubted })));
        if (promised) continue;
        if (meaning.kind === "instance") ancestry.own.add(meaning.definition);
        else if (!branches.length) ancestry.isOpen = true;
      }
    }
  }
  return ancestry;
}

function overrideUses(search: Search, site: Site, at: Address[], member: Member, value: Expression): void {
  const [routine] = search.meaningsOf(value).flatMap((one) => writtenAs("function", one)?.routine ?? []);
  search.found(site, at, { kind: "override", routine });
  if (!routine) {
    if (value.kind !== "unknown" && !(value.kind === "literal" && value.value === undefined))
      supply(search, value, member.type, at, { site });
    return;
  }
  for (const address of at) {
    const signatures = [...newAt(search, address).flatMap(listSignatures), ...listSignatures(member)];
    for (const step of search.changedWithin(address)) {
      const parameters =
        signatures.find((one) => one.parameters.some(({ name }) => name === nameIn(step)))?.parameters ?? [];
      const index = parameters.findIndex(({ name }) => name === nameIn(step));
      const parameter = parameters[index];
      if (parameter && step !== nameIn(step))
        search.found(site, [buildAddress(address, step)], {
          kind: "override",
          routine,
          declares: declares(search, routine, parameter, index, parameters),
        });
    }
  }
}

/** Whether an override has a parameter, by its name or in its place. */
function declares(
  { usage }: Search,
  { parameters }: Routine,
  parameter: Member,
  index: number,
  all: Member[],
): "required" | "optional" | "no" {
  const inPlace = parameter.passing === "keyword" || parameters[index]?.passing ? undefined : parameters[index];
  const own = usage.keywords ? usage.keywords.findOverride(parameter, all, parameters, inPlace) : inPlace;
  if (own) return own.required ? "required" : "optional";
  return usage.ignoresExtraArguments || parameters.some(({ passing }) => passing?.startsWith("rest"))
    ? "optional"
    : "no";
}
