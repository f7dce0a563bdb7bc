// All the declarations of one name make one symbol.

import type { Class, Node, TSEnumDeclaration, TSInterfaceDeclaration, TSTypeAliasDeclaration } from "oxc-parser";
import { flag, nonEmpty, withoutUndefined } from "../../../../model/facts.ts";
import type { Member, Signature } from "../../../../model/symbol.ts";
import { mapSignature } from "../../../../model/symbol-types.ts";
import { primitive, referencesIn, type Type, typeKey } from "../../../../model/type.ts";
import type { TypeScriptSymbol } from "../../model.ts";
import {
  asMethod,
  builtIn,
  CALL,
  CONSTRUCT,
  isUnread,
  opaque,
  substitution,
  VALUE,
} from "../../semantics/built-in-types.ts";
import { parseComment } from "../comments.ts";
import { findOwner } from "../dependencies.ts";
import { CALLABLE, DYNAMIC } from "../javascript/members.ts";
import { findOriginal } from "../names/resolve.ts";
import type { Declaration, Entity } from "../names/scope.ts";
import { keyName } from "../syntax.ts";
import { resolveComputed, resolveInferred } from "./computed.ts";
import type { Context, Site } from "./context.ts";
import { collectMembers, describedByAll, merged, withOwnDocs } from "./members.ts";
import { named, withGenerics } from "./references.ts";
import { asUnseenBase, joined, resolveShape, type Shape } from "./shapes.ts";
import { readSignature } from "./signatures.ts";
import { readType } from "./types.ts";
import { inferredType, literalType, valueIn } from "./values.ts";

/** A symbol without its paths. */
export type Facts = Omit<TypeScriptSymbol, "id" | "name" | "namespace">;

type Placed<T> = Declaration & { node: T; site: Site };

export function collectFacts(context: Context, entity: Entity): Facts {
  const all: Placed<Node>[] = entity.declarations.map((one) => ({
    ...one,
    site: { context, scope: one.scope, variables: new Map(), depth: 0 },
  }));
  const own = all.filter(({ node }) => node.type !== "TSModuleDeclaration");
  const of = <T extends Node>(...types: string[]): Placed<T>[] =>
    own.filter(({ node }) => types.includes(node.type)) as Placed<T>[];
  const types = of<Class | TSInterfaceDeclaration>("ClassDeclaration", "TSInterfaceDeclaration");
  const [enums, [alias]] = [
    of<TSEnumDeclaration>("TSEnumDeclaration"),
    of<TSTypeAliasDeclaration>("TSTypeAliasDeclaration"),
  ];
  const values = own.filter((one) => ![...types, ...enums, alias].some((other) => other === one));

  const original = findOriginal(context.program, entity);
  const copied = original && context.symbolAt(context.idOf(original));
  const type = enums.length ? readEnum(enums) : types.length ? readClass(types) : alias && readAlias(alias);
  const value = valueFacts(values);
  const facts = type && value ? typeAndValue(type, value, context.idOf(entity)) : (type ?? value);
  const comments = own.map(({ comment }) => parseComment(comment).described);
  return withoutUndefined({
    ...(copied ?? facts ?? { kind: "constant" }),
    unexported: undefined,
    file: own[0]?.scope.source.path,
    dynamic: flag(own.some(({ comment }) => comment?.includes(DYNAMIC))),
    callable: flag(own.some(({ comment }) => comment?.includes(CALLABLE))),
    ...describedByAll(comments, facts?.kind === "function"),
  });
}

function readClass(declarations: Placed<Class | TSInterfaceDeclaration>[]): Facts {
  const parts = declarations.map(({ node, site: outer }) => {
    const { site, generics } = withGenerics(outer, node.typeParameters, 0);
    const bases =
      node.type === "TSInterfaceDeclaration"
        ? node.extends.map(
            (one) => resolveComputed(site, one) ?? named(site, one.expression, one.typeArguments?.params),
          )
        : [node.superClass].flatMap((base) =>
            base ? named(site, base, node.superTypeArguments?.params, "value") : [],
          );
    return { node, generics, bases, context: site.context, ...collectMembers(site, node.body.body) };
  });
  const main = parts.find(({ node }) => node.type === "ClassDeclaration");
  const own = {
    members: merged(parts.flatMap(({ members }) => members)),
    bases: [],
    internal: parts.flatMap(({ internal }) => internal),
  };
  const inherited = parts.flatMap(({ bases, context }) =>
    bases.map((base) => {
      const shape = resolveShape(context, base) ?? asUnseenBase(context, base);
      // What a class extends shows when the program runs, so a dependency's class stays its base.
      const isForeign = base.kind === "reference" && findOwner(context.symbolAt(base.id)?.file);
      return main
        ? { ...shape, bases: isForeign ? [base] : shape.bases }
        : { ...shape, members: shape.members.filter((member) => !member.static) };
    }),
  );
  const shape = joined([own, ...inherited], (first, second) =>
    first.docs || !second.docs ? first : { ...first, docs: second.docs },
  );
  const generics = nonEmpty(parts[0]?.generics);
  if (!main) return { ...readObject(shape), generics };

  const [base] = main.bases;
  const parent = base?.kind === "reference" ? main.context.symbolAt(base.id) : undefined;
  const substitute = substitution(parent?.generics, (base?.kind === "reference" && base.arguments) || []);
  const handedDown = base ? parent?.signatures?.map((one) => mapSignature(one, substitute)) : [{ parameters: [] }];
  const signatures = main.access === "private" ? undefined : (nonEmpty(main.constructors) ?? handedDown);
  const isAbstract = "abstract" in main.node && main.node.abstract;
  return {
    ...readObject(shape),
    kind: "class",
    generics,
    signatures,
    privates: nonEmpty(main.privates),
    construction: isAbstract ? "abstract" : main.access,
    unknown: nonEmpty([
      ...(readObject(shape).unknown ?? []),
      ...(signatures || main.access ? [] : (["signatures"] as const)),
    ]),
  };
}

function readObject({ members, bases, internal }: Shape): Facts {
  const behaves = members.some(({ kind, required }) => kind === "method" && required);
  return {
    kind: behaves ? "interface" : "object",
    members: nonEmpty(members),
    bases: nonEmpty(bases.filter((base) => !isUnread(base))),
    unknown: bases.some(isUnread) ? ["members"] : undefined,
    internal: nonEmpty(internal),
  };
}

function readAlias({ node, site: outer }: Placed<TSTypeAliasDeclaration>): Facts {
  const { site, generics } = withGenerics(outer, node.typeParameters, 0);
  const written = node.typeAnnotation;
  if (written.type === "TSTypeLiteral" && written.members.some((one) => one.type !== "TSIndexSignature")) {
    return { ...readObject({ ...collectMembers(site, written.members), bases: [] }), generics: nonEmpty(generics) };
  }
  const type = readType(site, written);
  const shape = resolveShape(site.context, type);
  const instance = shape && { ...shape, members: shape.members.filter((member) => !member.static) };
  // Another name for a class is no contract for users to implement.
  const isClass = type.kind === "reference" && site.context.symbolAt(type.id)?.kind === "class";
  return {
    ...(instance ? readObject(instance) : { kind: "alias", type }),
    generics: nonEmpty(generics),
    direction: isClass ? "output" : undefined,
  };
}

function readEnum(declarations: Placed<TSEnumDeclaration>[]): Facts {
  const members = declarations.flatMap(({ node, site }) => {
    let next: number | undefined = 0;
    return node.body.members.map(({ id, initializer, start }) => {
      const counted = next === undefined ? undefined : { text: String(next) };
      const given = initializer ? literalType(initializer)?.value : next;
      next = typeof given === "number" ? given + 1 : undefined;
      const { described } = parseComment(site.scope.source.comments.get(start));
      const value = initializer ? valueIn(site, initializer) : counted;
      return withoutUndefined<Member>({ name: keyName(id), kind: "enum-value", value, ...described });
    });
  });
  return { kind: "enum", members: nonEmpty(members) };
}

function valueFacts(declarations: Placed<Node>[]): Facts | undefined {
  const [first] = declarations;
  if (!first) return undefined;
  const overloads = declarations.filter(({ node }) => node.type === "TSDeclareFunction");
  const calls = (overloads.length ? overloads : declarations).flatMap(({ node, site, comment }) => {
    const callable = node.type === "VariableDeclarator" ? (node.id.typeAnnotation?.typeAnnotation ?? node.init) : node;
    return callable && "params" in callable && /Function/.test(callable.type) && "returnType" in callable
      ? [[readSignature(site, callable, parseComment(comment)), parseComment(comment).described.docs] as const]
      : [];
  });
  if (calls.length) return { kind: "function", signatures: withOwnDocs(calls) };

  const { node, site, mutable } = first;
  const isVariable = node.type === "VariableDeclarator";
  if (isVariable && node.id.type !== "Identifier") return { kind: "constant" };
  const [written, initial] = isVariable ? [node.id.typeAnnotation?.typeAnnotation, node.init] : [undefined, node];
  const type = written
    ? readType(site, written)
    : (inferredType(site, initial) ?? (initial ? resolveInferred(site, "value", initial) : undefined));
  const borrowed = type && staticMethodIn(site.context, type);
  if (borrowed) return { kind: "function", signatures: borrowed };
  const literal = mutable ? undefined : type?.kind === "literal" ? type : initial && literalType(initial);
  if (literal) {
    const plain = type?.kind === "literal" ? primitive(typeof literal.value as "string") : type;
    return { kind: "constant", type: plain, value: { text: JSON.stringify(literal.value) } };
  }
  if (type?.kind !== "object" || !type.members.length) return { kind: "constant", type };
  const members =
    written?.type === "TSTypeLiteral" ? collectMembers(site, written.members).members : type.members.map(asMethod);
  const call = members.find(({ name }) => name === CALL);
  const rest = nonEmpty(members.filter((member) => member !== call).map(asConstant));
  return { kind: call ? "function" : "constant", signatures: call?.signatures, members: rest };
}

/** The overloads behind `typeof Shop.create`. */
function staticMethodIn(context: Context, type: Type): Signature[] | undefined {
  const [queried] = (type.kind === "opaque" && type.text === "typeof %0" && type.parts) || [];
  const [owner] = (queried?.kind === "opaque" && queried.parts) || [];
  if (queried?.kind !== "opaque" || owner?.kind !== "reference") return undefined;
  return context.symbolAt(owner.id)?.members?.find(({ name }) => queried.text === `%0.${name}`)?.signatures;
}

function typeAndValue(type: Facts, value: Facts, id: string): Facts {
  const self = opaque("typeof %0", builtIn(id));
  if (type.type && typeKey(type.type) === typeKey(opaque("%0[%1]", self, opaque("keyof %0", self))) && value.members) {
    const members = value.members.map(({ name, value: held, docs, deprecated }) =>
      withoutUndefined<Member>({ name, kind: "enum-value", value: held, docs, deprecated }),
    );
    return { kind: "enum", members };
  }
  const whole: Member = value.signatures
    ? { name: VALUE, kind: "method", signatures: value.signatures }
    : { name: VALUE, kind: "field", type: value.type, value: value.value };
  const constructors = value.members?.find(({ name }) => name === CONSTRUCT)?.signatures;
  const statics = [...(value.members && !value.signatures ? [] : [whole]), ...(value.members ?? [])]
    .filter(({ name }) => name !== CONSTRUCT)
    .map((member) => withoutUndefined<Member>({ ...member, static: flag(true), direction: "output" }));
  const members = merged([...(type.members ?? []), ...statics]);
  // A value that makes or is the type works as a class does: users get instances from it, and implement none.
  const makesIt = type.kind !== "alias" && referencesIn(value.type).includes(id);
  if (!constructors) return { ...type, members, direction: makesIt ? "output" : undefined };
  return {
    ...type,
    kind: "class",
    members: nonEmpty(members),
    signatures: constructors.map(({ returns: _, ...rest }) => rest),
  };
}

/** A key of a const object has a value, as a constant has. */
function asConstant(member: Member): Member {
  const { type } = member;
  if (type?.kind !== "literal") return member;
  return { ...member, type: primitive(typeof type.value as "string"), value: { text: JSON.stringify(type.value) } };
}
