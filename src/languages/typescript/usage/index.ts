import type { Usage } from "../../../impact/frontend.ts";
import { flag } from "../../../model/facts.ts";
import type { TypeScriptSymbol } from "../model.ts";
import { utilityMembers } from "../semantics/built-in-types.ts";
import { COMPONENTS, readScripts } from "./components.ts";
import { readModule } from "./expressions.ts";
import { MODULES, SCRIPTS } from "./imports.ts";

export const USAGE: Usage = {
  files: new RegExp(`${SCRIPTS.source}|${COMPONENTS.source}`, "i"),
  extractCode: (file, text) => (COMPONENTS.test(file) ? readScripts(file, text) : undefined),
  samples: { languages: /^([jt]sx?|javascript|typescript|mjs)$/, extension: "tsx" },
  noun: "TypeScript or JavaScript file",
  loadParser: () => import("oxc-parser").then((oxc) => (file, text) => readModule(oxc.parseSync, file, text)),
  modules: MODULES,
  builtIns: {
    promises: /^(Promise|PromiseLike|Awaited)$/,
    utilities: /^(Partial|Required|Readonly|Pick|Omit|NonNullable)$/,
    applyUtility: (id, fields, given) => ({
      fields: utilityMembers(id, fields, given),
      partial: flag(id === "Partial" || id === "Pick"),
    }),
  },
  restIsList: true,
  ignoresExtraArguments: true,
  constructorName: "constructor",
  isPartial: ({ partial }: TypeScriptSymbol) => partial,
  hasPrivateConstructor: ({ construction }: TypeScriptSymbol) => construction === "private",
  typeOnlyPaths: ({ typeOnly }: TypeScriptSymbol) => typeOnly,
};
