import type { FragmentReader } from "../../../content/language.ts";

export const TYPESCRIPT_FRAGMENTS: FragmentReader = {
  // Never certain, since other languages' projects hold a package.json for their tools.
  claim(has) {
    if (has(/^package\.json$/) && has(/\.d\.[cm]?ts$/)) return "likely";
    return has(/^package\.json$|\.[cm]?tsx?$/) ? "possible" : undefined;
  },
  code: /\.[cm]?tsx?$/,
  metadata: /(^|\/)package\.json$/,
  needsNoOtherFiles: true,
  read: async (patch, first, name) => (await import("./index.ts")).readTypeScriptFragments(patch, first, name),
};
