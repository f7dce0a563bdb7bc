import type { Dependency } from "../model/snapshot.ts";

/** Requirements as a package would declare them, one a line. */
export function requirementText(needs: Dependency[]): string {
  return needs.map(({ name, range, condition }) => `${name}${range}${condition ? `; ${condition}` : ""}`).join("\n");
}
