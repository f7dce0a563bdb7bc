import type { Edge } from "../../compare/edge.ts";
import type { Finding } from "../../compare/findings.ts";
import { shortPath } from "../../compare/wording.ts";
import type { Bullet } from "../../model/change.ts";
import { idParts } from "../../model/id.ts";
import { perObject } from "../../model/memoized.ts";

const collectCodeWords = perObject(
  (bullets: Bullet[]) =>
    new Set(
      bullets.flatMap(({ text }) => [...text.matchAll(/`[^`]+`/g)].flatMap(([span]) => span.match(/[\w$]+/g) ?? [])),
    ),
);

/** What is at the top level, documented, named by the maintainers and never deprecated is what most users meet unawares. */
export function measureProminence(leads: Finding[], edge: Edge): number {
  const named = collectCodeWords(edge.evidence.bullets ?? []);
  const measure = ({ delta: { place }, notice, rule }: Finding): number => {
    if (!place) return rule.kind === "removed" ? 10 : 8;
    const { symbol, member, parameter } = place.old ?? place;
    const depth = symbol.name === symbol.id ? 0 : idParts(shortPath(place.path, edge)).length - 1;
    return (
      Math.max(0, 4 - 2 * depth) -
      (symbol.unexported ? 4 : 0) +
      ((member ?? symbol).docs ? 2 : 0) +
      (named.has((parameter ?? member ?? symbol).name) ? 3 : 0) +
      (notice ? 0 : 1) +
      (rule.kind === "removed" ? 3 : 0)
    );
  };
  return leads.reduce((most, lead) => Math.max(most, measure(lead)), 0) + Math.min(2, Math.floor(leads.length / 4));
}
