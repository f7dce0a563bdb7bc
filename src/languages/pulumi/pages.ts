import type { Pages } from "../../site/language.ts";
import { factOf } from "../../site/views/parts.ts";
import type { PulumiSymbol } from "./model.ts";

/** What pages say of a resource's type token, in a schema or in any SDK. */
export const TOKEN_PAGES = {
  traitsOf: ({ token }: PulumiSymbol) => ({ token }),
  describeSymbol: ({ token, tokenAliases }: PulumiSymbol) => ({
    facts: [...factOf("Type token", [token]), ...factOf("Token aliases", tokenAliases)],
  }),
} satisfies Pages;
