// The declaration of one JavaScript value: a class, a function, an object or a constant.
import type { Source } from "../syntax.ts";
import { isPrivate, listTags } from "./jsdoc.ts";
import { writeGenerics, writeSignature } from "./signatures.ts";
import {
  type JsValue,
  listChain,
  listProperties,
  type Origin,
  originAt,
  type Property,
  unknownValue,
} from "./values.ts";

export interface Line {
  text: string;
}

export interface Writer {
  /** The quoted specifier of the module that exports it as `value`. */
  specifierOf(value: JsValue): string;
  /** A JSDoc type of that file in TypeScript's syntax, or `any`. */
  translate(type: string, source: Source): string;
}

/** The tag on a value whose code may give it more members than were seen. */
export const DYNAMIC = "@dynamicMembers";
/** Marks a class that is written as a function. */
export const CALLABLE = "@callable";

const RESERVED =
  /^(default|delete|new|class|function|import|export|in|of|try|catch|finally|throw|if|else|for|while|do|switch|case|break|continue|return|var|let|const|enum|extends|super|this|typeof|instanceof|void|with|null|true|false|debugger|await|yield|Base|value)$/;

/** A function is a class if it has a prototype to offer, or is named as one and fills its `this`. */
export function isClass(value: JsValue): boolean {
  if (!value.code) return false;
  const prototype = value.properties.get("prototype")?.read();
  if (value.code.node.type.startsWith("Class") || prototype?.properties.size || prototype?.parent) return true;
  return /^[A-Z]/.test(value.name ?? "") && listFields(value).size > 0;
}

/** `isRoot`: it is a module's whole export, whose properties are exports of their own. */
export function writeValue(value: JsValue, writer: Writer, isRoot: boolean): Line[] {
  const { origin } = value;
  const name =
    /^[A-Za-z_$][\w$]*$/.test(value.name ?? "") && !RESERVED.test(value.name ?? "") ? value.name : "_default";
  const properties = isRoot ? [] : listOffered(listProperties(value));
  const prototype = value.properties.get("prototype")?.read();
  const isOpen =
    [value, ...(prototype ? [prototype] : [])].flatMap(listChain).some(({ open, stars }) => open || stars) ||
    value.kind === "foreign";
  const isCallable = isClass(value) && !value.code?.node.type.startsWith("Class");
  const marks = `${isOpen ? DYNAMIC : ""} ${isCallable ? CALLABLE : ""}`.trim();
  const head = (text: string): Line => ({ text: `${writeComment(value, origin, marks)} ${text}` });
  const members = (list: [string, Property][], start = ""): Line[] =>
    list.flatMap((one) => writeMember(one, writer, start));
  const end = { text: `export { ${name} as value };` };

  if (isClass(value)) {
    const base = findBase(value, prototype);
    const constructs = prototype?.properties.get("constructor")?.read() ?? value;
    const inherits = new Set(base?.own ? listProperties(base.own).keys() : []);
    const instance = prototype ? listOffered(base?.own ? prototype.properties : listProperties(prototype)) : [];
    const taken = new Set(instance.map(([key]) => key));
    const generics = writeGenerics(listTags(origin?.comment));
    const specifier = base?.own ? writer.specifierOf(base.own) : JSON.stringify(base?.from);
    const imported = base?.own || base?.from ? [{ text: `import Base = require(${specifier});` }] : [];
    const extended = [imported.length ? "Base" : [], base?.own ? "value" : (base?.path ?? [])].flat().join(".");
    const call = signatureOf(constructs, constructs.origin, writer, true);
    return [
      ...imported,
      head(`declare class ${name}${generics}${extended && ` extends ${extended}`} {`),
      ...(call ? [{ text: `${writeComment(constructs, constructs.origin)} constructor${call};` }] : []),
      ...members([...listFields(constructs)].filter(([key]) => !taken.has(key))),
      ...members(instance),
      ...members(
        properties.filter(([key]) => !inherits.has(key) || value.properties.has(key)),
        "static ",
      ),
      { text: "}" },
      end,
    ];
  }
  const call = signatureOf(value, origin, writer);
  if (call && !properties.length) return [head(`${isAsync(value)}function ${name}${call} {}`), end];
  if (call || (value.kind !== "list" && properties.length && !typeIn(origin, writer))) {
    const called = call ? [{ text: `${writeComment(value, origin)} ${call};` }] : [];
    return [head(`declare const ${name}: {`), ...called, ...members(properties), { text: "};" }, end];
  }
  const type = typeIn(origin, writer);
  const literal = value.literal === undefined ? "" : ` = ${JSON.stringify(value.literal)}`;
  return [head(`declare const ${name}${type ? `: ${type}` : literal};`), end];
}

/** Names with an underscore are the package's own by custom, and so is what its docs call private. */
function listOffered(properties: Map<string, Property>): [string, Property][] {
  return [...properties].filter(([name]) => !/^(#|_|(prototype|constructor|super_)$)/.test(name));
}

function writeMember([name, { read, origin, isAccessor }]: [string, Property], writer: Writer, start: string): Line[] {
  const value = read();
  if (!value) return [];
  const place = origin?.comment ? origin : isAccessor ? undefined : value.origin;
  const head = `${writeComment(isAccessor ? unknownValue() : value, place)} ${start}${JSON.stringify(name)}`;
  const call =
    isAccessor || isClass(value) ? undefined : signatureOf(value, value.origin?.comment ? value.origin : place, writer);
  const type = isClass(value) ? `typeof import(${writer.specifierOf(value)}).value` : typeIn(place, writer);
  return [{ text: `${head}${call ?? (type ? `: ${type}` : "")};` }];
}

function writeComment({ deprecated }: JsValue, origin: Origin | undefined, tag = ""): string {
  const comment = origin?.comment ?? "*";
  const notice =
    deprecated === undefined || comment.includes("@deprecated") ? "" : `@deprecated ${deprecated.replaceAll("*/", "")}`;
  const tags = [notice, isPrivate(comment) ? "@internal" : "", tag].filter(Boolean).map((one) => `\n * ${one}`);
  return `/*${comment.trimEnd()}${tags.join("")}\n */`;
}

/** The attributes that a constructor gives its `this`, in its own statements. */
function listFields({ code }: JsValue): Map<string, Property> {
  const body = code && "params" in code.node ? code.node.body : undefined;
  const fields = (body?.type === "BlockStatement" ? body.body : []).flatMap((statement): [string, Property][] => {
    const assignment = statement.type === "ExpressionStatement" ? statement.expression : undefined;
    const target = assignment?.type === "AssignmentExpression" ? assignment.left : undefined;
    if (!code || target?.type !== "MemberExpression" || target.computed || target.object.type !== "ThisExpression")
      return [];
    const name = target.property.type === "Identifier" ? target.property.name : "#";
    return [[name, { read: unknownValue, origin: originAt(code.scope, statement) }]];
  });
  return new Map(listOffered(new Map(fields)));
}

function findBase(
  value: JsValue,
  prototype: JsValue | undefined,
): { own?: JsValue; from?: string; path?: string[] } | undefined {
  if (value.parent?.code) return { own: value.parent };
  const foreign = value.parent?.kind === "foreign" ? value.parent : prototype?.parent;
  const path = foreign?.path?.filter((name) => name !== "prototype") ?? [];
  const isNamed = foreign?.kind === "foreign" && (foreign.from !== undefined || path.length > 0);
  return isNamed && path.every((name) => /^[A-Za-z_$][\w$]*$/.test(name)) ? { from: foreign.from, path } : undefined;
}

function signatureOf(
  { code }: JsValue,
  origin: Origin | undefined,
  writer: Writer,
  isConstructor = false,
): string | undefined {
  if (!code || !("params" in code.node)) return undefined;
  const { source } = code.scope;
  const tags = listTags(origin?.comment).filter(
    ({ tag }) => !isConstructor || (tag !== "returns" && tag !== "template"),
  );
  return writeSignature(code.node, source, tags, (type) => writer.translate(type, source));
}

function isAsync({ code }: JsValue): string {
  return code && "async" in code.node && code.node.async ? "async " : "";
}

function typeIn(origin: Origin | undefined, writer: Writer): string | undefined {
  const type = listTags(origin?.comment).find(({ tag }) => tag === "type")?.type;
  return origin && type && writer.translate(type, origin.source);
}
