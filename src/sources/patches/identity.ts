// Whose patch it is: from a page's title, the package's metadata, and the folders that carry a version.
import { linesOn, type PatchFile, type PatchSide } from "../../model/patch.ts";
import type { Named } from "./headings.ts";

export interface Identity {
  name?: string;
  from?: string;
  to?: string;
}

/** A title may run a version into its archive's tags, having lost the underscores between them. */
const VERSION = String.raw`v?(\d[\w.+!-]*?)(?:_*(?:(?:py|cp|pp)\d[\w.]*-[\w.]+-[\w.]+\.whl|\.?tar\.gz|\.?tgz|\.?zip))?`;
const NAME = String.raw`(@?[a-z][\w./-]*)`;
const EDGE = new RegExp(
  String.raw`(?:^|\s)${NAME}(?: - Versions? diffs? -|:)?[ @]${VERSION} ?(?:→|->|=>) ?${VERSION}(?:\s|$)`,
  "i",
);
const SOLE = new RegExp(String.raw`^(?:\w+ - )?${NAME}(?: - Versions? diffs? -)? ${VERSION}(?: - \w+)?$`, "i");
export const VERSIONED = /^(?:(.+?)-)?v?(\d+\.\d[\w.+!-]*?)(?:\.dist-info|\.data|-py\d.*)?$/;

export function identityInTitles(chrome: string[]): Identity {
  const lines = chrome.filter((line) => line.length < 400).map((line) => line.replace(/^#+ |\*\*|\\/g, "").trim());
  for (const line of lines) {
    const [, name, from, to] = EDGE.exec(line) ?? [];
    if (name && !/^(from|version|bump|release)$/i.test(name)) return { name, from, to };
  }
  const [, name, to] = lines.map((line) => SOLE.exec(line)).find((match) => match?.[2]?.includes(".")) ?? [];
  return /^(from|version|release)$/i.test(name ?? "") ? {} : { name, to };
}

export function identityInFiles(files: PatchFile[], named: Named[]): Identity {
  const stated = (side: PatchSide, key: string): string | undefined => {
    const pattern = new RegExp(
      `^(?:${key}: |\\s{0,4}(?:"${key}": |(?:__)?${key}(?:__)? ?= ?)["']?)(@?[\\w./+!-]+)["']?,?$`,
      "i",
    );
    const kinds = [/^[^/]+-info\/(METADATA|PKG-INFO)$|^PKG-INFO$/, /^(pyproject\.toml|setup\.(cfg|py)|package\.json)$/];
    if (key === "version") kinds.push(/^(src\/)?\w+\/(__init__|_{0,2}version_{0,2}|__about__)\.py$/);
    return kinds
      .flatMap((kind) => files.filter(({ path }) => kind.test(path)))
      .flatMap(({ hunks }) =>
        hunks.flatMap((hunk) =>
          linesOn(side, { lines: hunk.lines.filter(({ kind }) => key === "name" || kind !== "context") }),
        ),
      )
      .map((line) => pattern.exec(line.trimEnd())?.[1])
      .find((value) => value && (key === "name" || /^v?\d/.test(value)));
  };
  const folder = (side: PatchSide): string[] =>
    named.map((file) => VERSIONED.exec(/^([^/]+)\//.exec(file[side] ?? "")?.[1] ?? "")).find(Boolean) ?? [];
  return {
    name: stated("after", "name") ?? folder("after")[1],
    from: stated("before", "version") ?? (folder("before")[2] === folder("after")[2] ? undefined : folder("before")[2]),
    to: stated("after", "version") ?? folder("after")[2],
  };
}
