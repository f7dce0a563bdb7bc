// The one place that knows which reader takes which files.
import { PYTHON_DIALECTS } from "../dialects/index.ts";
import { distinct } from "../model/order.ts";
import type { Files, Reading } from "../model/release.ts";
import type { Language } from "../model/snapshot.ts";
import { readPython } from "../readers/python/index.ts";
import { readProject } from "../readers/python/project/index.ts";
import type { Opened } from "../sources/offer.ts";

export const LANGUAGE: Language = "python";

/** What a release calls itself. */
export interface Identity {
  name?: string;
  version?: string;
}

/** Reads a release's API, and logs what the source or the reader had to leave out. */
export async function readRelease(opened: Opened, origin: string, log: (line: string) => void): Promise<Reading> {
  const warn = (warning: string): void => log(`warning: ${origin}: ${warning}`);
  opened.warnings.forEach(warn);
  const reading = await readPython(opened.files, { origin, dialects: PYTHON_DIALECTS });
  reading.warnings.forEach(warn);
  return reading;
}

/** Reads no code but the project's own files. Where they state no name, it is that of the one thing to import. */
export function identify(files: Files, origin: string): Identity {
  const { name, version, modules } = readProject(files, origin);
  const importable = modules.filter(({ source, stub, binary }) => source ?? stub ?? binary);
  const outermost = importable.filter(
    (module) => !module.name.startsWith("_") && !importable.some((other) => module.name.startsWith(`${other.name}.`)),
  );
  const packages = outermost.filter(({ isPackage }) => isPackage);
  const names = distinct((packages.length > 0 ? packages : outermost).map((module) => module.name));
  const tops = distinct(names.map((dotted) => dotted.split(".")[0]));
  return { name: name ?? (names.length === 1 ? names[0] : tops.length === 1 ? tops[0] : undefined), version };
}
