// Gives a reader the other packages that it asks for, and notes what it read of them.
import { memoized } from "../../model/memoized.ts";
import { distinct, groupBy } from "../../model/order.ts";
import { Problem } from "../../model/problem.ts";
import type { Files, Reading } from "../../model/release.ts";
import type { Gap } from "../../model/snapshot.ts";
import type { FindDependency } from "../../sources/dependency.ts";
import type { LoadDependency, Reader } from "../language.ts";

const MISSING = "this dependency could not be read";

/** Reads a release with the dependencies that `find` can give. Each of the others is a warning and a gap. */
export async function readWithDependencies(
  reader: Reader,
  files: Files,
  origin: string,
  find: FindDependency,
): Promise<Reading> {
  const causes = new Map<string, string>();
  const loader = (findHere: FindDependency): LoadDependency => {
    const found = memoized((key) => findHere(...(JSON.parse(key) as [string, string])));
    return async (name, range, { optional } = {}) => {
      try {
        const { version, files, find: findNext } = await found(JSON.stringify([name, range]));
        return { name, version, files, load: loader(findNext) };
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (!optional) causes.set(name, error.message);
        return { name, gap: { file: name, reason: MISSING, paths: [] } };
      }
    };
  };
  const reading = await reader.read(files, origin, loader(find));
  if (causes.size === 0) return reading;
  const missing = [...causes.keys()].map((file): Gap => ({ file, reason: MISSING, paths: [] }));
  return {
    ...reading,
    snapshot: { ...reading.snapshot, gaps: joinGaps([...reading.snapshot.gaps, ...missing]) },
    warnings: [
      ...reading.warnings.filter((warning) => !warning.includes(MISSING)),
      ...[...causes].map(([name, cause]) => `what the API takes from ${name} is unknown. ${cause}`),
    ],
  };
}

export function lacksDependency({ gaps }: { gaps: Gap[] }): boolean {
  return gaps.some(({ reason }) => reason === MISSING);
}

function joinGaps(gaps: Gap[]): Gap[] {
  return [...groupBy(gaps, ({ file, reason }) => `${file} ${reason}`).values()].map((same) => ({
    ...same[0],
    paths: distinct(same.flatMap(({ paths }) => paths)),
  }));
}
