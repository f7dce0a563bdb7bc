import type { Semantics } from "../../../compare/edge.ts";
import { flag } from "../../../model/facts.ts";
import { isDotted, lastPart } from "../../../model/id.ts";
import { tokenDeltas } from "../../pulumi/tokens.ts";
import { amend } from "./amend.ts";
import { relateNominally } from "./assignable.ts";
import { classifyBreak } from "./breaks.ts";
import { signatureDeltas } from "./calls.ts";
import { display } from "./display.ts";
import { exceptionBases } from "./exceptions.ts";
import { isInternal } from "./internal.ts";
import { isSameLicense } from "./licenses.ts";
import { arityDeltas, comparableMembers, comparableSymbols } from "./symbols.ts";

export const PYTHON_SEMANTICS: Semantics = {
  relate: relateNominally,
  interfaceMethodsAreRequired: true,
  attributesHoldArguments: true,
  builtInBases: exceptionBases,
  isSameLicense,
  signatureDeltas,
  comparableSymbols,
  comparableMembers,
  modifierDeltas: arityDeltas,
  // A base that came by way of a compatibility layer is the class of that name.
  ignoresBase: ({ inherits = {} }, base, { before }) =>
    base.kind === "reference" &&
    !before.symbols.has(base.id) &&
    !(base.id in inherits) &&
    isDotted(base.id) &&
    Object.keys(inherits).some((id) => lastPart(id) === lastPart(base.id)),
  amend,
  display,
  weigh: ({ severity }, delta, edge) => ({
    breaks: severity === "breaking" ? classifyBreak(delta, edge) : undefined,
    internal: flag(severity !== "compatible" && isInternal(delta, edge)),
  }),
  identityDeltas: tokenDeltas,
  declarationLine: /^\s*(?:async\s+)?(?:def|class|type)\s/,
};
