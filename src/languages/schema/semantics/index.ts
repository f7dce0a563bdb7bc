import type { Semantics } from "../../../compare/edge.ts";
import { relateNominally } from "../../python/semantics/assignable.ts";
import { shapeFits } from "./fits.ts";

export const SCHEMA_SEMANTICS: Semantics = {
  relate: (before, after, edge) => ({
    oldFitsNew: shapeFits(before, edge.before, after, edge.after),
    newFitsOld: shapeFits(after, edge.after, before, edge.before),
  }),
};

export const PULUMI_SEMANTICS: Semantics = {
  relate: relateNominally,
};
