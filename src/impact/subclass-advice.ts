// An entry's advice is for callers. The author of a subclass is called by the package, and needs other words.
import type { Change, Sentence } from "../model/change.ts";
import { lastPart } from "../model/id.ts";
import { code, say } from "../model/sentence.ts";
import type { Use } from "./uses/use.ts";

export function adviseOnSubclass(use: Use, { rule, subject, successor }: Change): Sentence | undefined {
  const name = code(lastPart(subject));
  const next = successor === undefined ? undefined : code(lastPart(successor));
  if (use.kind === "lack") return say`Define ${name} in your class.`;
  if (use.kind !== "override") return undefined;
  switch (rule) {
    case "member-removed":
      return next
        ? say`The package no longer uses your ${name}. Override ${next} in its place.`
        : say`The package no longer uses your ${name}. If it relies on being called, find another place for what it does.`;
    case "deprecated":
      return next ? say`The package may stop using your ${name}. Override ${next} too.` : undefined;
    case "required-parameter-added":
      return say`Add ${name} to your override, and pass it on to the base's.`;
    case "parameter-removed":
      return next
        ? say`Your override is now given ${next} in place of ${name}.`
        : say`Your override is no longer given ${name}, so it must not require it.`;
    case "async-changed":
      return say`Make your override async exactly if the base's now is.`;
    default:
      return undefined;
  }
}
