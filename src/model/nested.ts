// Fields within fields. A path names one as schemas' users do: `spec.rules[].matches`, with `[]` for the items of a
// list and `{}` for the values of a map. The options of a union add no step.
import type { ApiSymbol, Member } from "./symbol.ts";
import { listParts, type Type } from "./type.ts";

export interface NestedField {
  /** From the member or type that holds it, as in `Target.field`. */
  path: string[];
  member: Member;
}

export function pathText(path: readonly string[]): string {
  return path.map((step, index) => (index === 0 || step === "[]" || step === "{}" ? step : `.${step}`)).join("");
}

/** The fields written inline in a type, at any depth, each before its own. References are not followed. */
export function nestedFields(type: Type | undefined, path: string[] = []): NestedField[] {
  if (type?.kind === "list") return listParts(type).flatMap((item) => nestedFields(item, [...path, "[]"]));
  if (type?.kind === "map") return nestedFields(type.value, [...path, "{}"]);
  if (type?.kind === "union") return type.options.flatMap((option) => nestedFields(option, path));
  if (type?.kind !== "object") return [];
  return [
    ...type.members.flatMap((member) => {
      const own = [...path, member.name];
      return [{ path: own, member }, ...nestedFields(member.type, own)];
    }),
    ...[type.rest, ...(type.patterned ?? []).map((one) => one.type)].flatMap((value) =>
      nestedFields(value, [...path, "{}"]),
    ),
  ];
}

/** What a named schema stands for. One that is an object keeps its fields in `members` and the rest in `type`. */
export function shapeOf({ type, members }: ApiSymbol): Type | undefined {
  return members && type?.kind === "object" ? { ...type, members } : type;
}
