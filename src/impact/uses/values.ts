// The uses in a value that is given where a type is wanted: the fields that its literals set, and those they leave out.

import { distinct } from "../../model/order.ts";
import type { Member } from "../../model/symbol.ts";
import type { Type } from "../../model/type.ts";
import { type Address, ENTRY, ITEM, nameIn, stepTo, within } from "../address.ts";
import { type Branch, buildEntry, buildItem, listBranches } from "../branches.ts";
import type { Expression, Field, Of, Spot } from "../form.ts";
import { declaredType } from "../resolve/declared.ts";
import { enumValueOf, fits } from "../resolve/fits.ts";
import { type Context, isNull, type Meaning, writtenAs } from "../resolve/meaning.ts";
import { doubt, type Search, type Site } from "./use.ts";

/** Where uses are reported. Once a value is reached by a name, they are all at that name, as a compiler has them. */
export interface Trail {
  site: Site;
  pinned?: true;
  /** The literals around the one at hand. */
  open?: Expression[];
}

function trailAt(trail: Trail, { file, line }: Spot): Trail {
  return { ...trail, site: trail.pinned ? { ...trail.site, origin: { file, line } } : { ...trail.site, file, line } };
}

export function supply(
  search: Search,
  value: Expression,
  type: Type | undefined,
  at: Address[],
  outer: Trail,
  altered = false,
): void {
  if (value.kind === "either") {
    for (const option of value.options)
      supply(search, option, type, at, value.options.length > 1 ? trailAt(outer, option) : outer, altered);
    return;
  }
  const { site, open = [] } = outer;
  const values = search.meaningsOf(value);
  const branches = listBranches(search.before, type, at);
  search.found(site, at, { kind: "supply", values, type });
  for (const id of distinct(branches.flatMap(({ aliases }) => aliases))) {
    const isUnsure = fitsAnother(search, values, branches, id);
    search.found(doubt(site, isUnsure), [id], { kind: "supply", values, type: { kind: "reference", id } });
  }
  for (const meaning of values) {
    if (meaning.kind !== "written" || open.includes(meaning.expression)) continue;
    const { expression } = meaning;
    const here: Trail = { ...outer, site: doubt(site, meaning.doubted), open: [...open, expression] };
    const trail = expression === value ? here : trailAt({ ...here, pinned: true }, expression);
    const grown = altered || Boolean(meaning.altered);
    if (expression.kind === "record") supplyRecord(search, expression, branches, trail, grown);
    if (expression.kind === "list") {
      const lists = branches.filter(buildItem);
      const inner = { ...trail, site: doubt(trail.site, lists.length > 1) };
      for (const list of lists)
        for (const item of expression.items)
          supply(search, item, buildItem(list), within(list.at, ITEM), trailAt(inner, item), grown);
    }
    if (expression.kind === "literal" && expression.value !== null && expression.value !== undefined) {
      const { value: literal } = expression;
      const isOnlyWay = !branches.some((one) => one.type.kind === "primitive" && one.type.name === typeof literal);
      for (const branch of branches) {
        const name = enumValueOf(branch, literal);
        if (name && isOnlyWay) search.found(trail.site, within(branch.at, name), { kind: "read" });
      }
    }
    if (expression.kind === "function")
      for (const { type: one } of branches)
        if (one.kind === "function")
          for (const result of expression.routine.results)
            if (listBranches(search.before, one.returns).some(({ fields }) => fields))
              supply(search, result, one.returns, [], trailAt(trail, result));
  }
}

/** A value where one of the user's own annotations says what it must be. */
export function supplyDeclared(search: Search, value: Expression, type: Expression, site: Site): void {
  supply(search, value, declaredType(search, search.meaningsOf(type)), [], { site });
}

/** Whether a value may be there as an option of a union other than the alias. */
function fitsAnother(search: Search, values: Meaning[], branches: Branch[], alias: Address): boolean {
  return branches.some((one) => !one.aliases.includes(alias) && fits(search, values, one.type, search.before) !== "no");
}

interface Spelled {
  /** `via`: the spread that brings it. */
  fields: (Field & { file: string; via?: Expression })[];
  /** It may have others too. */
  open: boolean;
}

/** A record's own fields, after those that its spreads are known to bring. */
export function spelled(context: Context, record: Of<"record">, seen: Expression[] = []): Spelled {
  const brought = record.spreads.flatMap((via) =>
    broughtBy(context, via, [...seen, record]).map((field) => ({ ...field, via })),
  );
  const own = record.fields.map((field) => ({ ...field, file: record.file }));
  const fields = [...new Map([...brought, ...own].map((field) => [field.name, field])).values()];
  return { fields, open: record.spreads.length > 0 || record.rest !== undefined };
}

export function broughtBy(context: Context, spread: Expression, seen: Expression[] = []): Spelled["fields"] {
  return context.meaningsOf(spread).flatMap((meaning) => {
    const record = writtenAs("record", meaning);
    return record && !seen.includes(record) ? spelled(context, record, seen).fields : [];
  });
}

function supplyRecord(search: Search, record: Of<"record">, branches: Branch[], outer: Trail, altered: boolean): void {
  const { fields, open } = spelled(search, record);
  const chosen = nearest(search, record, fields, branches);
  const isChoice = distinct(chosen.map((one) => one.symbol?.twin?.family ?? one)).length > 1;
  const trail = { ...outer, site: doubt(outer.site, isChoice) };
  const spread = record.spreads
    .flatMap(search.meaningsOf)
    .flatMap((meaning) => (meaning.kind === "value" ? listBranches(search.before, meaning.type) : []));
  for (const branch of chosen) {
    const { partial } = branch;
    const given = new Set<string>();
    for (const field of fields) {
      const here = field.via ? trailAt({ ...trailAt(trail, field.via), pinned: true }, field) : trailAt(trail, field);
      const member = memberNamed(branch, field.name);
      if (!isLeftOut(search, field.value, Boolean(branch.symbol?.twin))) given.add(plain(member?.name ?? field.name));
      // The server sets an output, whatever a manifest says.
      if (member?.direction === "output" && search.usage.sendsToServer) continue;
      const at = within(branch.at, member ? stepTo(member) : ENTRY);
      // What is reached by a name may be read by others too.
      const written = here.pinned ? undefined : { kind: "key" as const, record, name: field.name };
      if (member)
        search.found({ ...here.site, written }, at, { kind: "pass", by: "name", written: field.name, member });
      const type = member ? member.type : buildEntry(branch);
      if (type) supply(search, field.value, type, at, here, altered);
    }
    if (record.rest && buildEntry(branch))
      supply(search, record.rest, buildEntry(branch), within(branch.at, ENTRY), trailAt(trail, record.rest), altered);
    if (!branch.fields) continue;
    const isTypedSpread = (name: string): boolean =>
      spread.some((own) => own.symbol === branch.symbol || memberNamed(own, name)?.required);
    for (const address of branch.at) {
      for (const step of search.changedWithin(address)) {
        const name = nameIn(step);
        const member = memberNamed(branch, name);
        const isAnothers = !member && branches.some((other) => other !== branch && memberNamed(other, name));
        const isCut = !member && branch.symbol?.members?.some((one) => one.name === name);
        if (given.has(plain(name)) || isAnothers || isCut || isTypedSpread(name)) continue;
        const isUnsure =
          open ||
          altered ||
          (!member && address !== branch.at.at(-1) && branches.filter((one) => one.fields).length > 1);
        search.found(doubt(trail.site, isUnsure), within([address], step), { kind: "omit", partial });
      }
    }
  }
}

/** The options of a union that a literal is most like. */
function nearest(search: Search, record: Of<"record">, fields: Field[], branches: Branch[]): Branch[] {
  const values: Meaning[] = [{ kind: "written", expression: record }];
  const objects = branches.filter((one) => one.fields ?? buildEntry(one));
  const fitting = objects.filter(
    (one) =>
      fits(search, values, one.symbol ? { kind: "reference", id: one.symbol.id } : one.type, search.before) !== "no",
  );
  const faults = fitting.map((one) => countMismatches(fields, one));
  return fitting.filter((_, index) => faults[index] === Math.min(...faults));
}

/** How many of a literal's keys a type lacks, and how many of the type's required fields the literal lacks. */
export function countMismatches(fields: Field[], branch: Branch): number {
  const keys = new Set(fields.map(({ name }) => plain(name)));
  const strays = buildEntry(branch) ? [] : fields.filter(({ name }) => !memberNamed(branch, name));
  const wanted = branch.partial ? [] : (branch.fields ?? []).filter(({ required }) => required);
  return strays.length + wanted.filter(({ name }) => !keys.has(plain(name))).length;
}

function memberNamed({ fields }: Branch, key: string): Member | undefined {
  return fields?.find(({ name }) => name === key) ?? fields?.find(({ wireName }) => wireName === key);
}

/** A name without what tells its spelling in code from that on the wire. */
function plain(name: string): string {
  return name.replaceAll("_", "").toLowerCase();
}

/** Whether a value is `undefined`, or a null that the receiver takes for no value. */
export function isLeftOut(context: Context, value: Expression, isGenerated = false): boolean {
  const meanings = context.meaningsOf(value);
  const dropsNull = isGenerated || context.usage.sendsToServer === true;
  return value.kind === "literal" && meanings.every(isNull) && (value.value === undefined || dropsNull);
}
