// What a name in a type stands for: a type parameter, a symbol, or a type from elsewhere.
import type { Node, TSType, TSTypeParameterDeclaration } from "oxc-parser";
import { withoutUndefined } from "../../../../model/facts.ts";
import type { Generic } from "../../../../model/symbol.ts";
import type { Type } from "../../../../model/type.ts";
import { builtIn, opaque, UNREAD } from "../../semantics/built-in-types.ts";
import { moduleId } from "../../semantics/module-path.ts";
import { follow, type Meaning, resolveLink } from "../names/resolve.ts";
import { textOf } from "../syntax.ts";
import type { Site } from "./context.ts";

/** The type that a name stands for, with its arguments. */
export function named(site: Site, name: Node, written: TSType[] = [], meaning: Meaning = "type"): Type {
  const { context, scope } = site;
  const link = resolveLink(name, scope);
  if (link.from === undefined && link.path.length === 0) return opaque(textOf(scope.source, name));
  const variable = link.from === undefined && meaning === "type" && site.variables.get(link.path.join("."));
  if (variable) return variable;
  const given = written.map((one) => context.typeOf(site, one));
  const target = follow(context.program, link, meaning);
  if (target.entity?.declarations.length) return builtIn(context.idOf(target.entity), given);
  if (target.entity) return builtIn(link.path.at(-1) ?? "module");
  if (target.unread) return UNREAD;
  const outer =
    link.path.length > 1 ? follow(context.program, { ...link, path: link.path.slice(0, -1) }).entity : undefined;
  if (outer?.declarations.length) return opaque(`%0.${link.path.at(-1)}`, builtIn(context.idOf(outer)));
  const id = [...(target.from ? [moduleId(target.from.replace(/^node:/, ""))] : []), ...target.path].join(".");
  if (target.from && target.importer) context.noteForeign(id, target.from, target.importer);
  const [first, second] = given;
  if (id === "Array" && first) return { kind: "list", item: first, container: "list" };
  if (id === "ReadonlyArray" && first) return { kind: "list", item: first };
  if (id === "Record" && first?.kind === "primitive" && second) return { kind: "map", key: first, value: second };
  return builtIn(id, given);
}

/** Brings type parameters into sight. At depth 0 they are a symbol's, whose users get the default if they name none. */
export function withGenerics(
  outer: Site,
  node: TSTypeParameterDeclaration | null | undefined,
  depth: number,
): { site: Site; generics: Generic[] } {
  if (!node) return { site: { ...outer, depth }, generics: [] };
  const bare = withVariables(
    { ...outer, depth: depth - 1 },
    node.params.map(({ name }) => name.name),
  );
  const generics = node.params.map((one) =>
    withoutUndefined<Generic>({
      name: one.name.name,
      bound: one.constraint ? outer.context.typeOf(bare, one.constraint) : undefined,
      default: one.default ? outer.context.typeOf(bare, one.default) : undefined,
    }),
  );
  const variables = new Map(bare.variables);
  for (const [index, generic] of generics.entries()) {
    const bound = depth ? generic.bound : generic.default;
    variables.set(generic.name, {
      kind: "variable",
      name: generic.name,
      slot: `${depth}.${index}`,
      ...(bound && { bound }),
    });
  }
  return { site: { ...bare, variables }, generics };
}

export function withVariables(site: Site, names: string[]): Site {
  const depth = site.depth + 1;
  const added = names.map((name, index): [string, Type] => [
    name,
    { kind: "variable", name, slot: `${depth}.${index}` },
  ]);
  return { ...site, depth, variables: new Map([...site.variables, ...added]) };
}
