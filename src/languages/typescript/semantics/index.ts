import { baseKey } from "../../../compare/ancestors.ts";
import type { Semantics } from "../../../compare/edge.ts";
import { tokenDeltas } from "../../pulumi/tokens.ts";
import type { TypeScriptSymbol } from "../model.ts";
import { relateTypeScript } from "./assignable.ts";
import { weigh } from "./breaks.ts";
import { builtInBases, inheritsBuiltIn } from "./built-in-bases.ts";
import { isBuiltIn } from "./built-in-types.ts";
import { signatureDeltas } from "./calls.ts";
import { judgeLostExport } from "./lost-exports.ts";
import { displayId, REQUIRED } from "./module-path.ts";
import { leadingPaths, packageNamespace } from "./modules.ts";
import { droppedMajors, keepsVersions } from "./npm-ranges.ts";
import { comparableMembers, comparableSymbols, modifierDeltas } from "./symbols.ts";
import { temper } from "./tempered.ts";
import { typeScriptDeltas } from "./types.ts";
import { areVariants } from "./variants.ts";

export const TYPESCRIPT_SEMANTICS: Semantics = {
  promisesTypes: ({ packaging }) => !packaging.untyped,
  weigh,
  relate: relateTypeScript,
  awaitIsOptional: true,
  staticsAreSeparate: true,
  readonlyBindsPackage: true,
  unexportedAreCallable: true,
  moduleValueName: REQUIRED,
  runtimeEngine: "node",
  ranges: { keeps: keepsVersions, droppedMajors },
  builtInBases,
  inheritsBuiltIn,
  hidesMember: ({ internal }: TypeScriptSymbol, member) => internal?.includes(member),
  isPartial: ({ partial }: TypeScriptSymbol) => partial,
  isVoid: (type) => isBuiltIn(type.kind === "reference" && type.id === "Promise" ? type.arguments?.[0] : type, "void"),
  areVariants,
  typeDeltas: typeScriptDeltas,
  signatureDeltas,
  modifierDeltas,
  identityDeltas: tokenDeltas,
  comparableSymbols,
  comparableMembers,
  leadingPaths,
  // An interface is nothing but its members, and those of a base in the package are among them.
  ignoresBase: ({ kind }, base, { before, after }) =>
    kind !== "class" && [before, after].some(({ symbols }) => symbols.has(baseKey(base))),
  judgeRemoval: judgeLostExport,
  amend: temper,
  display: displayId,
  rootNamespace: packageNamespace,
  ownName: ({ declaredName, unexported, name }: TypeScriptSymbol) => declaredName || (unexported && name),
  // What is only passed on from elsewhere may be a value just as well.
  nounOf: ({ kind, file, dependency }) => (kind === "alias" && !file && !dependency ? "export" : undefined),
  nameInFile: ({ declaredName }: TypeScriptSymbol) => declaredName,
  declarationLine:
    /^\s*(?:(?:export|declare|default|abstract|async)\s+)*(?:class|function|interface|type|enum|const)\s/,
  proseNames: ({ declaredName }: TypeScriptSymbol, names) => (declaredName ? [...names, declaredName] : names),
};
