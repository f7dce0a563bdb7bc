import type { Dependency, LanguageId, Peer } from "../model/snapshot.ts";

/** Requirements as a package would declare them, one a line. */
export function requirementText(needs: Dependency[], language: LanguageId = "python"): string {
  return needs
    .map(({ name, range, condition }) =>
      language === "typescript"
        ? `${npmRequirement({ name, range })}${condition ? ` (${condition})` : ""}`
        : `${name}${range}${condition ? `; ${condition}` : ""}`,
    )
    .join("\n");
}

export function peerText(peer: Peer): string {
  return `${npmRequirement(peer)}${peer.optional ? " (optional)" : ""}`;
}

export function npmRequirement({ name, range }: Pick<Dependency, "name" | "range">): string {
  return range ? `${name}@${range}` : name;
}
