import type { Comparison } from "../../model/change.ts";
import type { Release } from "../../model/release.ts";
import { counted } from "../../model/sentence.ts";
import { buildSections } from "../../notes/entries/sections.ts";

/** One row of bars, a release each. Each row has its own scale, or a few breaks would vanish beside many additions. */
export interface Series {
  id: string;
  label: string;
  total: number;
  /** The row in words, for those who cannot see it. */
  description: string;
  /** `height` is out of 100. A release with none has no bar. */
  bars: { x: number; height: number; title: string }[];
}

export interface Chart {
  width: number;
  series: Series[];
  /** Every release where they are few, and else the oldest and the newest. */
  ticks: string[];
  caption: string;
}

const SERIES = [
  { id: "added", label: "Added", sections: ["added"] },
  { id: "changed", label: "Changed", sections: ["changed", "deprecated", "types"] },
  { id: "breaking", label: "Breaking", sections: ["breaking"] },
];

/** With fewer, the list says it as quickly. */
const FEWEST_RELEASES = 3;
const MOST_TICKS = 6;

export function buildChart(releases: [Release, Comparison][]): Chart | undefined {
  const compared = releases.filter(([, { first }]) => !first);
  if (compared.length < FEWEST_RELEASES) return undefined;
  const series = SERIES.map(({ id, label, sections }): Series => {
    const points = compared.map(([{ version }, { entries }], x) => {
      const own = buildSections(entries).filter((section) => sections.includes(section.id));
      return { x, version, count: own.flatMap((section) => section.entries).length };
    });
    const raised = points.filter(({ count }) => count > 0);
    const [peak] = raised.toSorted((a, b) => b.count - a.count);
    const total = raised.reduce((sum, { count }) => sum + count, 0);
    const spread = `${counted(total, "entry")} in ${raised.length} of ${points.length} releases`;
    return {
      ...{ id, label, total },
      description: `${label}: ${peak ? `${spread}, most in ${peak.version} (${peak.count})` : "no entries"}.`,
      bars: raised.map(({ x, version, count }) => ({
        x,
        height: Math.max(Math.round((count / Math.max(peak?.count ?? 0, 3)) * 100), 8),
        title: `${version}: ${count} ${id}`,
      })),
    };
  });
  const endOf = ([release]: Partial<[Release, Comparison]> = []): string =>
    `${release?.version}${release?.date ? ` · ${release.date}` : ""}`;
  const partial = compared.filter(([, { coverage }]) => !coverage.complete).length;
  return {
    width: compared.length,
    series,
    ticks:
      compared.length > MOST_TICKS
        ? [endOf(compared[0]), endOf(compared.at(-1))]
        : compared.map(([{ version }]) => version),
    caption: `Entries in each release, each row to its own scale.${partial ? ` ${counted(partial, "release")} could be read only in part.` : ""}`,
  };
}
