import type { Semantics } from "../../../compare/edge.ts";
import { tokenDeltas } from "../../pulumi/tokens.ts";
import { relateNominally } from "../../python/semantics/assignable.ts";
import type { SchemaSymbol } from "../model.ts";
import { rewordAddition } from "./additions.ts";
import { structuralDeltas } from "./deltas.ts";
import { endpointNames, findSuccessor, isEndpoint, judgeUnserved } from "./endpoints.ts";
import { shapeFits } from "./fits.ts";
import { inlineDeltas } from "./inline.ts";

export const SCHEMA_SEMANTICS: Semantics = {
  relate: (before, after, edge) => ({
    oldFitsNew: shapeFits(before, edge.before, after, edge.after),
    newFitsOld: shapeFits(after, edge.after, before, edge.before),
  }),
  structural: true,
  apiDeltas: structuralDeltas,
  typeDeltas: inlineDeltas,
  judgeRemoval: judgeUnserved,
  findSuccessor,
  amend: rewordAddition,
  // Ids are no dotted paths.
  rootNamespace: () => "",
  proseNames: endpointNames,
  nameInFile: ({ operation, customResource }: SchemaSymbol) => operation?.path ?? customResource?.kind,
  isSpaced: isEndpoint,
};

export const PULUMI_SEMANTICS: Semantics = {
  relate: relateNominally,
  callsAreGenerated: true,
  typeDeltas: inlineDeltas,
  identityDeltas: tokenDeltas,
};
