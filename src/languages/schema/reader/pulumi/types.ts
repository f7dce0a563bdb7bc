// Tokens, types and properties of a Pulumi package. Its types are known by name, as the SDKs made from them are.

import type { Member } from "../../../../model/symbol.ts";
import { type Literal, type Primitive, primitive, type Type, union } from "../../../../model/type.ts";
import { decodePercent } from "../../../../system/text.ts";
import { compact, flag, type Json, jsonText, listAt, objectAt, objectsIn, textAt, textsAt } from "../json.ts";
import { describedIn } from "./docs.ts";

export interface Package {
  name: string;
  root: Json;
  dangling(ref: string): void;
}

/** `aws:s3/bucket:Bucket` is `Bucket` in `aws.s3`. Types stand apart, since a resource may have the same token. */
export function parseToken(
  token: string,
  section: string,
  root: Json,
): { id: string; namespace: string; name: string } {
  const [pkg = "", module = "", name = token] = token.split(":");
  const format = textAt(objectAt(root.meta).moduleFormat);
  // The one format in use drops the last part, which repeats the name. Without a format, such a part says nothing either.
  const parts = module.split("/");
  const repeats = parts.at(-1)?.toLowerCase() === name.toLowerCase() || format?.includes("/");
  const kept = parts.length > 1 && repeats ? parts.slice(0, -1) : parts;
  const namespace = [pkg, ...kept.filter((part, index) => part && (index > 0 || part !== "index"))].join(".");
  return { id: `${namespace}.${section === "types" ? "types." : ""}${name}`, namespace, name };
}

export function typeIn(spec: Json, pkg: Package): Type {
  if (typeof spec.$ref === "string") return referenced(spec.$ref, pkg);
  if (Array.isArray(spec.oneOf)) return union(listAt(spec.oneOf).map((option) => typeIn(objectAt(option), pkg)));
  if (spec.type === "array") return { kind: "list", item: typeIn(objectAt(spec.items), pkg) };
  if (spec.type === "object") {
    const value = spec.additionalProperties ? typeIn(objectAt(spec.additionalProperties), pkg) : primitive("string");
    return { kind: "map", key: primitive("string"), value };
  }
  return primitive(/^(string|integer|number|boolean)$/.test(String(spec.type)) ? (spec.type as Primitive) : "unknown");
}

function referenced(ref: string, pkg: Package): Type {
  const [document = "", fragment = ""] = ref.split("#");
  if (document === "pulumi.json")
    return /^\/(Any|Json)$/.test(fragment)
      ? primitive("unknown")
      : { kind: "reference", id: `pulumi.${fragment.slice(1)}` };
  const [, section = "", token = ""] = /^\/(\w+)\/?(.*)$/s.exec(decodePercent(fragment)) ?? [];
  if (section === "provider") return { kind: "reference", id: `${document.split("/").at(-3) ?? pkg.name}.Provider` };
  // The version in another package's address is no part of the type.
  if (document) return { kind: "reference", id: parseToken(token, section, {}).id };
  if (Object.hasOwn(objectAt(pkg.root[section]), token))
    return { kind: "reference", id: parseToken(token, section, pkg.root).id };
  pkg.dangling(ref);
  return { kind: "opaque", text: token || ref };
}

export function readProperties(properties: unknown, required: unknown, kind: Member["kind"], pkg: Package): Member[] {
  const needed = new Set(textsAt(required));
  return objectsIn(properties).map(([name, spec]) =>
    compact<Member>({
      name,
      kind,
      passing: kind === "parameter" ? "keyword" : undefined,
      type: spec.const === undefined ? typeIn(spec, pkg) : { kind: "literal", value: spec.const as Literal },
      required: flag(needed.has(name)),
      value: spec.default === undefined ? undefined : { text: jsonText(spec.default) },
      environment: textsAt(objectAt(spec.defaultInfo).environment),
      secret: flag(spec.secret),
      replaces: flag(spec.replaceOnChanges === true || spec.willReplaceOnChanges === true),
      ...describedIn(spec),
    }),
  );
}
