// Moves a manifest to another version of its kind, where every field that it sets means the same there.
import { meets } from "../../model/constraints.ts";
import { type Type, typeKey } from "../../model/type.ts";
import { buildEntry, buildItem, listBranches, referenceTo } from "../branches.ts";
import type { Expression } from "../form.ts";
import type { Edit } from "../hit.ts";
import { fits } from "../resolve/fits.ts";
import type { Meeting } from "../search.ts";
import type { Written } from "../uses/use.ts";
import type { Fixer } from "./fixer.ts";

export function fixDocument(
  fixer: Fixer,
  { site, use, change }: Meeting,
  { value, spelling }: Extract<Written, { kind: "document" }>,
): Edit[] | undefined {
  const old = use.kind === "name" ? fixer.before.symbols.get(use.path) : undefined;
  const next = fixer.after.symbols.get(change.successor ?? "");
  const text = next && fixer.usage.spellDocumentType?.(next);
  if (!old || !next || !text || !spelling || value.kind !== "record") return undefined;
  const own = { ...value, fields: value.fields.filter(({ name }) => !fixer.usage.envelopeFields?.test(name)) };
  return carriesOver(fixer, own, referenceTo(old), referenceTo(next), true)
    ? [{ path: site.file, ...spelling, text }]
    : undefined;
}

function carriesOver(fixer: Fixer, value: Expression, before?: Type, after?: Type, isRoot = false): boolean {
  if (!before || !after) return false;
  const [olds, nexts] = [listBranches(fixer.before, before), listBranches(fixer.after, after)];
  if (value.kind === "list") {
    const [old, next] = [olds.find(buildItem), nexts.find(buildItem)];
    if (old && next) return value.items.every((item) => carriesOver(fixer, item, buildItem(old), buildItem(next)));
  }
  if (value.kind === "record") {
    const [old, next] = [olds, nexts].map((all) => all.find((one) => one.fields ?? buildEntry(one)));
    if (old && next) {
      const isLeftAlike = (next.fields ?? []).every(({ name, required, value: fallback }) => {
        if (value.fields.some((one) => one.name === name) || (isRoot && fixer.usage.envelopeFields?.test(name)))
          return true;
        const was = old.fields?.find((one) => one.name === name);
        return (!required || fallback !== undefined) && (!was || was.value?.text === fallback?.text);
      });
      return (
        isLeftAlike &&
        value.fields.every((field) => {
          const [was, now] = [old, next].map(
            (one) => one.fields?.find(({ name }) => name === field.name)?.type ?? buildEntry(one),
          );
          return carriesOver(fixer, field.value, was, now);
        })
      );
    }
  }
  const isSame = before.kind !== "reference" && typeKey(before) === typeKey(after);
  if (isSame && JSON.stringify(before.constraints) === JSON.stringify(after.constraints)) return true;
  if (value.kind !== "literal" || fits(fixer, fixer.meaningsOf(value), after, fixer.after) !== "yes") return false;
  const { value: literal } = value;
  return literal === null || literal === undefined || nexts.some(({ type }) => meets(literal, type.constraints ?? {}));
}
