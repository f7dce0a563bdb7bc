import { builtIn } from "../../model/built-ins.ts";
import type { Member } from "../../model/symbol.ts";
import { primitive, type Type, union } from "../../model/type.ts";
import type { Expression } from "../form.ts";
import type { Context, Meaning } from "./meaning.ts";

/** The user's own types may hold themselves. */
const DEEPEST = 3;

/** The type that one of the user's annotations states, as far as it bears on the package. */
export function declaredType(context: Context, meanings: Meaning[], depth = 0): Type {
  const inner = (...expressions: Expression[]): Type =>
    declaredType(context, expressions.flatMap(context.meaningsOf), depth + 1);
  return union(
    meanings.map((meaning): Type => {
      if (meaning.kind === "value") return meaning.type;
      if (depth > DEEPEST) return primitive("any");
      if (meaning.kind === "instance" && meaning.definition.abstract) {
        const { members: scope, bases } = meaning.definition;
        const members = [...scope.variables].flatMap(([name, { declared }]): Member[] =>
          declared ? [{ name, kind: "field", type: inner(declared) }] : [],
        );
        return builtIn("&", [{ kind: "object", members }, ...bases.map((base) => inner(base))]);
      }
      const written = meaning.kind === "written" ? meaning.expression : undefined;
      if (written?.kind === "list") return { kind: "list", item: inner(...written.items) };
      if (written?.kind === "record" && written.rest)
        return { kind: "map", key: primitive("string"), value: inner(written.rest) };
      return primitive(written?.kind === "literal" && (written.value ?? null) === null ? "null" : "any");
    }),
  );
}
