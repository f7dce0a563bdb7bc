// How the rules about dependencies write them.
import type { Sentence } from "../model/change.ts";
import { code, say } from "../model/sentence.ts";
import type { Dependency } from "../model/snapshot.ts";

export function requirer({ extra }: Dependency): Sentence {
  return extra ? say`The extra ${code(extra)}` : say`The package`;
}

export function requirementText(needs: Dependency[]): string {
  return needs.map(({ name, range, condition }) => `${name}${range}${condition ? `; ${condition}` : ""}`).join("\n");
}
