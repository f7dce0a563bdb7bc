import type { Semantics } from "../../../compare/edge.ts";
import { relateTypeScript } from "./assignable.ts";

export const TYPESCRIPT_SEMANTICS: Semantics = {
  relate: relateTypeScript,
};
