import type { Semantics } from "../../../compare/edge.ts";
import { relateNominally } from "./assignable.ts";

export const PYTHON_SEMANTICS: Semantics = {
  relate: relateNominally,
};
