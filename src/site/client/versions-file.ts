// A page as every release had it, in one file beside the page. Its markup is cut at rows, and each distinct piece is
// kept once, so the file grows with change and not with releases.

export const VERSIONS_FILE = "versions.json";

export interface Rendering {
  main: string;
  /** Empty but for a namespace. */
  sidebar: string;
}

export interface VersionsFile {
  pieces: string[];
  runs: { versions: string[]; main: number[]; sidebar: number[] }[];
}

const CUTS = /(?=<(?:div|section|details|pre|li|dl)[ >])/;

/** Below this many characters, a piece costs more to name than to repeat. */
const SMALLEST = 24;

export function packVersions(renderings: (Rendering & { versions: string[] })[]): VersionsFile {
  const numbers = new Map<string, number>();
  const pack = (html: string): number[] => {
    const pieces: string[] = [];
    for (const piece of html.split(CUTS)) {
      pieces.push((pieces.at(-1)?.length ?? SMALLEST) < SMALLEST ? pieces.pop() + piece : piece);
    }
    for (const piece of pieces) if (!numbers.has(piece)) numbers.set(piece, numbers.size);
    return pieces.map((piece) => numbers.get(piece) ?? 0);
  };
  const runs = renderings.map(({ versions, main, sidebar }) => ({
    versions,
    main: pack(main),
    sidebar: pack(sidebar),
  }));
  return { pieces: [...numbers.keys()], runs };
}

export function renderingIn({ pieces, runs }: VersionsFile, version: string): Rendering | undefined {
  const run = runs.find(({ versions }) => versions.includes(version));
  const joined = (numbers: number[]): string => numbers.map((number) => pieces[number]).join("");
  return run && { main: joined(run.main), sidebar: joined(run.sidebar) };
}
