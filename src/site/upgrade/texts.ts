import type { ApiSymbol } from "../../model/symbol.ts";
import { mapDocs, type Runs } from "./format.ts";

/** In characters, before gzip takes three quarters of it. */
const FILE_SIZE = 32_000;

/** Each distinct text of a package's docs, once. */
export interface TextTable {
  placeOf(docs: string): [text: number, file: number];
  files: [text: number, docs: string][][];
}

/** Texts that came and went together share a file, so two neighbouring releases differ in few files. */
export function textTable(histories: Runs<ApiSymbol>[]): TextTable {
  const lives = new Map<string, { came: number; went: number }>();
  for (const history of histories) {
    for (const [run, [since, symbol]] of history.entries()) {
      const until = history[run + 1]?.[0] ?? Number.MAX_SAFE_INTEGER;
      mapDocs(symbol, (docs) => {
        const { came, went } = lives.get(docs) ?? { came: since, went: until };
        lives.set(docs, { came: Math.min(came, since), went: Math.max(went, until) });
        return docs;
      });
    }
  }
  const places = new Map<string, [number, number]>();
  const files: TextTable["files"] = [];
  let size = FILE_SIZE;
  for (const [docs] of [...lives].sort(([, a], [, b]) => a.came - b.came || a.went - b.went)) {
    if (size >= FILE_SIZE) {
      files.push([]);
      size = 0;
    }
    size += docs.length;
    files.at(-1)?.push([places.size, docs]);
    places.set(docs, [places.size, files.length - 1]);
  }
  return {
    files,
    placeOf(docs) {
      const place = places.get(docs);
      if (!place) throw new RangeError("The table of texts lacks a text of its own package.");
      return place;
    },
  };
}
