// A JavaScript function's signature, as a declaration would have it.
import type { Node } from "oxc-parser";
import { keyName, type Source, textOf } from "../syntax.ts";
import type { Tag } from "./jsdoc.ts";
import type { Callable } from "./values.ts";

/** Gives a JSDoc type in TypeScript's syntax. */
export type Translate = (type: string) => string;

/** For example, `<T>(a: T, b?): string`. */
export function writeSignature(node: Callable, source: Source, tags: Tag[], translate: Translate): string {
  const body = node.body ? source.text.slice(node.body.start, node.body.end) : "";
  const documented = tags.filter(({ tag, name }) => tag === "param" && !name.includes("."));
  let mayLack = false;
  const parameters = node.params.map((written, at) => {
    const isRest = written.type === "RestElement";
    const pattern = written.type === "AssignmentPattern" ? written.left : isRest ? written.argument : written;
    const own = pattern.type === "Identifier" ? pattern.name : undefined;
    const tag = own ? documented.find(({ name }) => name === own) : documented[at];
    const name = own ?? (tag?.name || `options${at ? at + 1 : ""}`);
    const type =
      writeFields(tags, "param", `${name}.`, translate) ?? (tag?.type && translate(tag.type)) ?? keysOf(pattern);
    if (isRest) return `...${name}${type ? `: ${tag?.rest || !type.endsWith("]") ? `(${type})[]` : type}` : ""}`;
    // Callers of a function that shifts its arguments leave out the last, whichever its docs call optional.
    mayLack ||= Boolean(tag?.optional || (own && isTested(own, body)));
    const isDefaulted = written.type === "AssignmentPattern";
    const initial = isDefaulted
      ? ` = ${textOf(source, written.right).includes("//") ? "computed" : textOf(source, written.right)}`
      : "";
    return `${name}${mayLack && !isDefaulted ? "?" : ""}${type ? `: ${type}` : ""}${initial}`;
  });
  if (/\barguments\b(?!\.length)/.test(body) && node.params.at(-1)?.type !== "RestElement") parameters.push("...$rest");
  const result = tags.find(({ tag }) => tag === "returns")?.type;
  return `${writeGenerics(tags)}(${parameters.join(", ")})${result ? `: ${translate(result)}` : ""}`;
}

export function writeGenerics(tags: Tag[]): string {
  const names = tags
    .filter(({ tag, name }) => tag === "template" && /^\w+$/.test(name))
    .flatMap(({ name, text }) => [name, ...(/^(, *\w+)*/.exec(text)?.[0].match(/\w+/g) ?? [])]);
  return names.length ? `<${names.join(", ")}>` : "";
}

/** What follows the name of a `@typedef` or a `@callback`, which is the first of the tags. */
export function writeTypedef(tags: Tag[], translate: Translate): string {
  const typeOf = (tag: Tag | undefined): string => translate(tag?.type ?? "any");
  const parameters = tags
    .filter(({ tag, name }) => tag === "param" && /^[\w$]+$/.test(name))
    .map((one) => `${one.name}${one.optional ? "?" : ""}: ${typeOf(one)}`);
  const type =
    tags[0]?.tag === "callback"
      ? `(${parameters.join(", ")}) => ${typeOf(tags.find(({ tag }) => tag === "returns"))}`
      : (writeFields(tags, "property", "", translate) ?? typeOf(tags[0]));
  return `${writeGenerics(tags)} = ${type}`;
}

/** The object type that tags such as `@param options.limit` describe. */
function writeFields(tags: Tag[], kind: string, prefix: string, translate: Translate): string | undefined {
  const fields = tags.flatMap(({ tag, name, type, optional, text }) => {
    const key = name.slice(prefix.length);
    if (tag !== kind || !name.startsWith(prefix) || !/^[\w$]+$/.test(key)) return [];
    const own = writeFields(tags, kind, `${name}.`, translate) ?? translate(type ?? "any");
    return `${text && `/** ${text.replace(/\s+/g, " ")} */ `}${JSON.stringify(key)}${optional ? "?" : ""}: ${own}`;
  });
  return fields.length ? `{ ${fields.join("; ")} }` : undefined;
}

/** The options that a parameter's pattern takes apart, where it takes no others. */
function keysOf(pattern: Node): string | undefined {
  if (pattern.type !== "ObjectPattern") return undefined;
  const keys = pattern.properties.map((one) => (one.type === "Property" && !one.computed ? keyName(one.key) : ""));
  return keys.includes("") ? undefined : `{ ${keys.map((key) => `${JSON.stringify(key)}?`).join("; ")} }`;
}

/** Whether a function's body asks if it was given an argument. */
function isTested(parameter: string, body: string): boolean {
  const name = `${parameter.replaceAll("$", "\\$")}(?![\\w$])`;
  const before = `(?:typeof |!|[=!]==? ?|if ?\\(|&& ?)${name}(?![.[(])`;
  return new RegExp(`${before}|(?<![\\w$.])${name}\\s*(?:\\|\\||&&|\\?|[=!]=|instanceof)|arguments\\.length`).test(
    body,
  );
}
