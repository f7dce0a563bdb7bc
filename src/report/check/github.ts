// The workflow commands of GitHub Actions. Every line is one, so that no text of a package can start another.

import { counted, sentenceText } from "../../model/sentence.ts";
import { mustBeAnnounced } from "../../notes/gate/verdict.ts";
import { formatHeading } from "../outline.ts";
import { terminalSafe } from "../terminal.ts";
import {
  buildParts,
  type Checked,
  collectRemarks,
  formatHeadline,
  type Line,
  staleSentence,
  waiverText,
} from "./outline.ts";

type Level = "error" | "warning" | "notice";

interface Annotation {
  level: Level;
  title: string;
  message: string;
  file?: string;
  line?: number;
}

/** GitHub shows this many of each level for a step, and drops the others without a word. */
const MOST_OF_A_LEVEL = 10;

/** The runner cuts a message here. */
const LONGEST_MESSAGE = 4096;

export function checkAnnotations(checked: Checked): string {
  const { comparison, passed, stale } = checked;
  const lines = buildParts(checked)
    .flatMap((part) => part.lines)
    .toSorted((a, b) => Number(b.point.unannounced) - Number(a.point.unannounced));
  const all: (Annotation & Pick<Line, "target">)[] = [
    {
      level: passed ? "notice" : "error",
      title: formatHeading(comparison),
      message: [formatHeadline(checked), ...collectRemarks(checked).map(sentenceText)].join("\n"),
    },
    ...stale.map((one) => ({
      level: "warning" as const,
      title: "Stale acceptance",
      message: sentenceText(staleSentence(one)),
    })),
    ...lines.map((one) => ({ ...buildAnnotation(one, checked), target: one.target })),
  ];
  const shown = (["error", "warning", "notice"] as const).flatMap((level): Annotation[] => {
    const own = all.filter((one) => one.level === level);
    const room = own.length > MOST_OF_A_LEVEL ? MOST_OF_A_LEVEL - 1 : MOST_OF_A_LEVEL;
    const placed = own.slice(0, room).map((one) => ({ ...one, ...(one.target && checked.locate(one.target)) }));
    const rest = own.slice(room).map(({ message }) => message.split("\n")[0]);
    return rest.length > 0
      ? [...placed, { level, title: `And ${counted(rest.length, "other")}`, message: rest.join("\n") }]
      : placed;
  });
  return shown.map((one) => `${formatCommand(one)}\n`).join("");
}

function buildAnnotation({ title, point, items, id }: Line, { honest, silent }: Checked): Annotation {
  const { standing, unannounced, entry, rules } = point;
  const fails = (!honest && (standing === "break" || standing === "feature")) || (silent && mustBeAnnounced(point));
  const nouns = {
    break: "Breaking change",
    feature: "Needs a larger bump",
    waived: "Let through",
    lowered: "Lowered by the config",
    caution: "Caution",
  };
  const ids = items.length > 0 ? items.map((item) => item.id) : [id];
  const message = [
    sentenceText(title),
    waiverText(point) ?? (entry.advice && `What users must do: ${sentenceText(entry.advice)}`),
    standing === "break" && `Rule: ${rules.join(", ")}. To accept it: ${ids.length > 12 ? id : ids.join(", ")}`,
  ];
  return {
    level: fails ? "error" : mustBeAnnounced(point) || standing === "caution" ? "warning" : "notice",
    title: `${nouns[standing]}${unannounced ? " (unannounced)" : ""}`,
    message: message.filter(Boolean).join("\n"),
  };
}

function formatCommand({ level, title, message, file, line }: Annotation): string {
  const properties = Object.entries({ file, line, title }).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${escaped(String(value), /[%\r\n:,]/g)}`,
  );
  const text = message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE - 2)} …` : message;
  return `::${level} ${properties.join(",")}::${escaped(text, /[%\r\n]/g)}`;
}

function escaped(text: string, special: RegExp): string {
  return terminalSafe(text.replace(special, encodeURIComponent));
}
