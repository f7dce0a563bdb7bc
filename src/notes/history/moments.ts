/** The release from which something has held. */
export interface Moment {
  version: string;
  /** The last release in which it is known not to hold. */
  after: string;
  /** False where stored releases that say nothing lie between the two: it began in `version` at the latest. */
  exact: boolean;
}

/** Whether something holds in a release. A place between two whole numbers is a release that is not stored. */
export interface Observation {
  place: number;
  version: string;
  holds: boolean;
  /** That of the reader that says so, unless a patch does. */
  revision?: number;
}

/** That a reader does not see something says nothing, where only a reader of another revision ever saw it. */
export function dropBlindSpots(evidence: Observation[]): Observation[] {
  const seeing = new Set(evidence.flatMap(({ holds, revision }) => (holds ? (revision ?? []) : [])));
  return evidence.filter(({ revision }) => revision === undefined || seeing.size === 0 || seeing.has(revision));
}

/** Where the last unbroken run of `holds` began, given evidence in order. `null`: nothing shows a time before it. */
export function findOnset(evidence: Observation[], holds = true): Moment | null {
  const end = evidence.findLastIndex((one) => one.holds === holds);
  const index = evidence.findLastIndex((one, at) => at < end && one.holds !== holds);
  const [before, first] = [evidence[index], evidence[index + 1]];
  if (!before || !first) return null;
  return { version: first.version, after: before.version, exact: first.place - before.place <= 1 };
}
