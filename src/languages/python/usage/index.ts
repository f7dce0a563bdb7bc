import type { Usage } from "../../../impact/frontend.ts";
import { firstPart } from "../../../model/id.ts";
import { distinct } from "../../../model/order.ts";
import { isPrimitive } from "../../../model/type.ts";
import { loadParser } from "../reader/syntax/parser.ts";
import { MODULES } from "./imports.ts";
import { KEYWORD_ARGUMENTS } from "./keyword-arguments.ts";
import { readNotebook } from "./notebook.ts";
import { readModule } from "./statements.ts";

export const USAGE: Usage = {
  files: /\.(py[iw]?|ipynb)$/i,
  extractCode: (file, text) => (/\.ipynb$/i.test(file) ? readNotebook(text) : undefined),
  samples: {
    languages: /^(|py(thon3?|con)?|default)$/,
    extension: "py",
    impliedImport: ({ namespaces }) => `import ${distinct([...namespaces.keys()].map(firstPart)).join(", ")}`,
  },
  noun: "Python file",
  shebang: /^#!.*(python|uv run)/,
  loadParser: () => loadParser().then((parser) => (file, text) => readModule(parser, file, text)),
  modules: MODULES,
  builtIns: {
    promises: /^(typing|collections\.abc)\.(Awaitable|Coroutine)$/,
    annotations: /^typing(_extensions)?\./,
    literalFits(value, type) {
      if (typeof value === "boolean" && (isPrimitive(type, "integer") || isPrimitive(type, "number"))) return "yes";
      const isSequence = type.kind === "list" && isPrimitive(type.item, "string") && type.container !== "list";
      return typeof value === "string" && isSequence ? "unknown" : undefined;
    },
  },
  keywords: KEYWORD_ARGUMENTS,
  constructorName: "__init__",
  impliedMethods: {
    init: "__init__",
    call: "__call__",
    get: "__getitem__",
    set: "__setitem__",
    loop: "__iter__",
    asyncLoop: "__aiter__",
    enter: "__enter__",
    asyncEnter: "__aenter__",
  },
  classNames: /^[A-Z]/,
  unboundMethods: true,
  assignmentDeclares: true,
  emptyBases: /^(typing|abc)\./,
  nominal: true,
  recordsAreDictionaries: true,
};
