// The users of a CRD write manifests.
import { startDraft } from "../../../impact/draft.ts";
import type { Usage } from "../../../impact/frontend.ts";
import type { SchemaSymbol } from "../model.ts";
import { readManifests } from "./manifest.ts";

export const USAGE: Usage = {
  files: /\.(ya?ml|json)$/i,
  noun: "YAML or JSON file",
  async loadParser({ symbols }) {
    const resources = [...symbols.values()].flatMap(({ id, customResource }: SchemaSymbol) =>
      customResource ? { ...customResource, id } : [],
    );
    const groups = [...new Set(resources.map(({ group }) => group))];
    // Most YAML and JSON in a project is no manifest of these, and its faults are no concern here.
    return (file, text) =>
      groups.some((group) => text.includes(group)) ? readManifests(file, text, resources) : startDraft(file).module;
  },
  sendsToServer: true,
  envelopeFields: /^(apiVersion|kind|metadata)$/,
  spellDocumentType: ({ customResource: one }: SchemaSymbol) => one && `${one.group}/${one.version}`,
};
