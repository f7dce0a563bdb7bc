/** One name that a docstring describes. */
export interface Item {
  /** As written; may be several, with commas between, or empty. */
  name: string;
  lines: string[];
}

export type ListKind = "parameters" | "attributes" | "returns" | "list";

/** A stretch of a docstring, whatever its style, still in the markup that it was written in. */
export type Part =
  | { kind: "prose"; title?: string; lines: string[] }
  | { kind: "deprecated"; lines: string[] }
  | { kind: ListKind; title: string; items: Item[] };

/** The parts that begin at a line, and the index of the line after them. */
export interface Found {
  parts: Part[];
  end: number;
}

const SECTIONS: [RegExp, Part["kind"]][] = [
  [/^(?:(?:keyword|other|optional|required) )?(?:args|arguments|parameters|params)$|^kwargs$/i, "parameters"],
  [/^attributes$/i, "attributes"],
  [/^returns?$/i, "returns"],
  [/^(?:raises?|warns|yields?|receives|methods)$/i, "list"],
  [/^deprecat(?:ed|ion)$/i, "deprecated"],
  [
    /^(?:examples?|usage|notes?|warnings?|see also|references|todo|tip|hint|important|caution|attention|danger)$/i,
    "prose",
  ],
];

/** What a section of that title holds, if it is a title that the Google and NumPy styles know. */
export function sectionKind(title: string): Part["kind"] | undefined {
  return SECTIONS.find(([titles]) => titles.test(title))?.[1];
}

/** Splits at the first colon that stands outside brackets and roles and has a space or nothing after it. */
export function splitAtColon(text: string): [string, string] | undefined {
  let depth = 0;
  let isQuoted = false;
  for (let index = 0; index < text.length; index++) {
    const character = text.charAt(index);
    if (character === "`") isQuoted = !isQuoted;
    else if (isQuoted) continue;
    else if ("([{".includes(character)) depth++;
    else if (")]}".includes(character)) depth--;
    else if (character === ":" && text[index - 1] !== ":" && depth <= 0 && !text[index + 1]?.trim())
      return [text.slice(0, index).trim(), text.slice(index + 1).trim()];
  }
  return undefined;
}
