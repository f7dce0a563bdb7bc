import { flag, withoutUndefined } from "../../../../model/facts.ts";
import { isDotted } from "../../../../model/id.ts";
import { byText } from "../../../../model/order.ts";
import type { Namespace } from "../../../../model/snapshot.ts";
import { stabilityOfPath } from "../../../../model/stability.ts";
import { warningIn } from "../names/warnings.ts";
import type { Context } from "./context.ts";
import { describe, parseDocs } from "./described.ts";

const INTERNAL_MODULE = /\.(internals?|impl|private|compat|py\d*compat|\w+_(?:impl|internal))(\.|$)/;

export function collectNamespaces(context: Context): Map<string, Namespace> {
  const namespaces = new Map<string, Namespace>();
  for (const [id, { module, exports }] of context.surface.namespaces) {
    const unconditional = module.statements.flatMap(({ statement, conditional }) => (conditional ? [] : statement));
    const warning = warningIn(context.program, { module }, unconditional, { __name__: module.name });
    const described = describe(context, { module }, parseDocs(context, module.docs), [], warning);
    const unlisted = exports.flatMap(({ name, target, standing, binding }): [string, string][] => {
      if (standing === "public" || target.kind === "module") return [];
      const paths = context.surface.paths.get(target);
      const isStarred = binding?.kind === "import" && binding.statement.name === "*";
      return isStarred || paths?.some(({ path }) => path === `${id}.${name}`) ? [] : [[name, paths?.[0].path ?? ""]];
    });
    namespaces.set(
      id,
      withoutUndefined({
        id,
        ...described,
        markedInternal: flag(
          isDotted(id) && (described.markedInternal || (!module.listed && INTERNAL_MODULE.test(id))),
        ),
        stability: described.stability ?? stabilityOfPath(id),
        unlisted: unlisted.length ? Object.fromEntries(unlisted.sort(([a], [b]) => byText(a, b))) : undefined,
      }),
    );
  }
  return namespaces;
}
