import type { Semantics } from "../../../compare/edge.ts";
import { tokenDeltas } from "../../pulumi/tokens.ts";
import { relateNominally } from "./assignable.ts";
import { exceptionBases } from "./exceptions.ts";

export const PYTHON_SEMANTICS: Semantics = {
  relate: relateNominally,
  interfaceMethodsAreRequired: true,
  attributesHoldArguments: true,
  builtInBases: exceptionBases,
  identityDeltas: tokenDeltas,
  declarationLine: /^\s*(?:async\s+)?(?:def|class|type)\s/,
};
