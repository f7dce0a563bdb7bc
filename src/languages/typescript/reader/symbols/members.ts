// The members of a class, an interface or an object type.

import type { ClassElement, TSSignature } from "oxc-parser";
import { flag, withoutUndefined } from "../../../../model/facts.ts";
import { typeText } from "../../../../model/notation.ts";
import { groupBy } from "../../../../model/order.ts";
import type { Described, Member, Signature } from "../../../../model/symbol.ts";
import { asMethod, CALL, CONSTRUCT, definedType } from "../../semantics/built-in-types.ts";
import { TYPESCRIPT_NOTATION } from "../../semantics/notation.ts";
import { type DocComment, parseComment } from "../comments.ts";
import { keyName } from "../syntax.ts";
import { resolveInferred } from "./computed.ts";
import type { Site } from "./context.ts";
import { readParameter, readSignature } from "./signatures.ts";
import { inferredType } from "./values.ts";

type Element = Exclude<ClassElement | TSSignature, { type: "StaticBlock" }>;

export interface Body {
  members: Member[];
  /** The names of the members that are marked `@internal`. */
  internal: string[];
  /** Those of the private members. `#` stands for the ones that a declaration file does not name. */
  privates: string[];
  constructors: Signature[];
  access?: "private" | "protected";
}

export function collectMembers(site: Site, written: (ClassElement | TSSignature)[]): Body {
  const body: Body = { members: [], internal: [], privates: [], constructors: [] };
  const elements = written.filter((one) => one.type !== "StaticBlock");
  for (const [index, element] of elements.entries()) {
    const comment = parseComment(site.scope.source.comments.get(element.start));
    const access = "accessibility" in element ? element.accessibility : undefined;
    const hidden = isImplementation(element, elements[index - 1]);
    if ("kind" in element && element.kind === "constructor") {
      if (access === "private" || access === "protected") body.access = access;
      if (!hidden && access !== "private")
        body.constructors.push({ ...readSignature(site, element.value, comment, false) });
      for (const [position, one] of element.value.params.entries()) {
        if (one.type !== "TSParameterProperty" || one.accessibility === "private") continue;
        const { name, type, docs } = readParameter(site, one, position, comment);
        const flags = {
          required: flag(!one.parameter.optional),
          readonly: flag(one.readonly),
          protected: flag(one.accessibility === "protected"),
        };
        body.members.push(withoutUndefined({ name, kind: "field", type, docs, ...flags }));
      }
    } else if (!hidden && access !== "private" && !("key" in element && element.key.type === "PrivateIdentifier")) {
      const member = readMember(site, element, comment);
      if (comment.internal) body.internal.push(member.name);
      else body.members.push(member);
    } else if (!hidden && "key" in element) {
      body.privates.push(
        element.key.type === "PrivateIdentifier" ? element.key.name.replace(/^private$/, "#") : keyName(element.key),
      );
    }
  }
  return { ...body, members: merged(body.members) };
}

/** One member for each name: overloads join, and so do a getter and its setter. */
export function merged(members: Member[]): Member[] {
  const instance = new Set(members.filter((one) => !one.static).map(({ name }) => name));
  const nameOf = ({ name, ...one }: Member): string => (one.static && instance.has(name) ? `static ${name}` : name);
  return [...groupBy(members, nameOf)].map(([name, group]) => {
    const [first] = group;
    if (group.length === 1) return name === first.name ? first : { ...first, name };
    const signatures = withOwnDocs(
      group.flatMap((one) => (one.signatures ?? []).map((call) => [call, one.docs] as const)),
    );
    return withoutUndefined({
      ...(group.find((one) => one.readonly) ?? first),
      name,
      signatures: first.signatures && signatures,
      readonly: flag(group.every((one) => one.readonly)),
      ...describedByAll(group, signatures.length > 0),
    });
  });
}

/** Overloads that say the same need say it only once, on their function. */
export function withOwnDocs(overloads: (readonly [Signature, string | undefined])[]): Signature[] {
  const differ = new Set(overloads.flatMap(([, docs]) => docs ?? [])).size > 1;
  return overloads.map(([signature, docs]) => (differ && docs && !signature.docs ? { ...signature, docs } : signature));
}

/** The first docs of several declarations. Overloads are deprecated only if all are. */
export function describedByAll(all: Described[], overloads: boolean): Described {
  const current = all.filter(({ deprecated }) => deprecated === undefined);
  return {
    docs: [...current, ...all].find(({ docs }) => docs)?.docs,
    deprecated: overloads && current.length ? undefined : all.find((one) => !current.includes(one))?.deprecated,
    stability: all.find(({ stability }) => stability)?.stability,
  };
}

function readMember(site: Site, element: Element, comment: DocComment): Member {
  const optional = "optional" in element && element.optional;
  const shared = withoutUndefined({
    required: flag(!optional),
    static: flag("static" in element && element.static),
    readonly: flag("readonly" in element && element.readonly),
    abstract: flag(element.type.startsWith("TSAbstract")),
    protected: flag("accessibility" in element && element.accessibility === "protected"),
    ...comment.described,
  });
  if (element.type === "TSIndexSignature") {
    const key = element.parameters.map((one) => site.context.typeOf(site, one.typeAnnotation.typeAnnotation));
    const name = `[key: ${key.map((one) => typeText(one, { notation: TYPESCRIPT_NOTATION }))}]`;
    const type = site.context.typeOf(site, element.typeAnnotation.typeAnnotation);
    return withoutUndefined({ name, kind: "field", type, ...shared, required: undefined });
  }
  if (!("key" in element)) {
    const name = element.type === "TSCallSignatureDeclaration" ? CALL : CONSTRUCT;
    return { name, kind: "method", signatures: [readSignature(site, element, comment)], ...shared };
  }
  const name = keyName(element.key, element.computed);
  if ("kind" in element) {
    const signature = readSignature(site, element.type === "TSMethodSignature" ? element : element.value, comment);
    if (element.kind === "method") return { name, kind: "method", signatures: [signature], ...shared };
    const type = element.kind === "get" ? signature.returns : signature.parameters[0]?.type;
    return withoutUndefined({ name, kind: "field", type, ...shared, readonly: flag(element.kind === "get") });
  }
  const written = element.typeAnnotation?.typeAnnotation;
  if (written?.type === "TSFunctionType") {
    return { name, kind: "method", signatures: [readSignature(site, written, comment)], ...shared };
  }
  const initial = "value" in element ? element.value : undefined;
  const type = written
    ? site.context.typeOf(site, written)
    : (inferredType(site, initial, element.readonly) ??
      (initial ? resolveInferred(site, "value", initial) : undefined));
  const field: Member = {
    name,
    kind: "field",
    type: type && optional ? definedType(type) : type,
    value: comment.default,
  };
  return asMethod(withoutUndefined({ ...field, ...shared }));
}

/** The body that follows overloads has a signature that callers cannot use. */
function isImplementation(element: Element, previous: Element | undefined): boolean {
  if (element.type !== "MethodDefinition" || previous?.type !== "MethodDefinition") return false;
  return Boolean(element.value.body) && !previous.value.body && keyName(element.key) === keyName(previous.key);
}
