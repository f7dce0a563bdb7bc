// The sections of a note that are advice for an entry: "## Migrating `Client.track`".
import { type Entry, type Item, type Writing, worstOf } from "../../model/change.ts";
import { collectHeadings, splitLines } from "./lines.ts";

export interface Placed {
  /** The note without the sections that found an entry. Here and in the advice, lines keep their numbers. */
  rest: Writing;
  advice: { entries: Entry[]; writing: Writing }[];
  /** Each names a section that found no entry, and so stays where it is. */
  warnings: string[];
}

const TITLE = /^migrat(?:e|ing|ion)(?: from| of| off)?:? +(`[^`]+`(?:(?:, and |, | and | )`[^`]+`)*):?$/i;

export function placeMigrations(note: Writing, entries: Entry[]): Placed {
  const lines = splitLines(note.markdown);
  const rest = note.markdown.split("\n");
  // Each part may use a link that another defines.
  const definitions = lines.filter((line) => /^ {0,3}\[[^\]^][^\]]*\]: /.test(line));
  const whole = (text: string): Writing => ({
    ...note,
    markdown: text.trim() && [text, "", ...definitions].join("\n"),
  });
  const headings = collectHeadings(lines, "markdown");
  const placed: Omit<Placed, "rest"> = { advice: [], warnings: [] };
  for (let index = 0; index < headings.length; index++) {
    const heading = headings[index];
    const written = heading && TITLE.exec(heading.text)?.[1];
    if (!heading || !written) continue;
    while ((headings[index + 1]?.level ?? 0) > heading.level) index++;
    const end = headings[index + 1]?.start ?? lines.length;
    const names = written.split("`").filter((_, at) => at % 2 === 1);
    const found = names.map((name) => entriesAbout(name, entries));
    for (const name of names.filter((_, at) => found[at]?.length === 0)) {
      placed.warnings.push(`${note.file}:${heading.start + 1}: no entry of ${note.version} is about \`${name}\`.`);
    }
    if (found.flat().length === 0) continue;
    const markdown = "\n".repeat(heading.end) + rest.slice(heading.end, end).join("\n");
    placed.advice.push({ entries: found.flat(), writing: whole(markdown) });
    rest.fill("", heading.start, end);
  }
  return { ...placed, rest: whole(rest.join("\n")) };
}

/** The worst of the entries that have this fingerprint, or a subject that is or ends in this name, or else lies within it. */
function entriesAbout(written: string, entries: Entry[]): Entry[] {
  const name = written.trim().replace(/\(\)$/, "");
  const parts = (text: string): string => `.${text.replace(/[ .]+/g, ".")}.`;
  const about = (fits: (subject: string) => boolean): Entry[] => {
    const has = ({ id, changes }: Item): boolean => id === name || changes.some(({ subject }) => fits(parts(subject)));
    return entries.filter((entry) => entry.id === name || entry.items.some(has));
  };
  const exact = about((subject) => subject.endsWith(parts(name)));
  const around = about((subject) => subject.includes(parts(name)));
  const worst = worstOf(around.map(({ severity }) => severity));
  const [best = [], others = []] = [exact, around].map((all) => all.filter(({ severity }) => severity === worst));
  return best.length > 0 ? best : others;
}
