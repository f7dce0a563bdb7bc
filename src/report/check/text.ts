import { counted, sentenceText } from "../../model/sentence.ts";
import { formatHeading, type ReportOptions } from "../outline.ts";
import { line, type Paint, painter, type Style } from "../paint.ts";
import {
  acceptanceYaml,
  buildParts,
  type Checked,
  collectRemarks,
  formatHeadline,
  HOW_TO_ACCEPT,
  type Line,
  type Part,
  staleSentence,
  waiverText,
} from "./outline.ts";

const MARKS: Record<Part["standing"], [mark: string, style: Style]> = {
  break: ["✖", "red"],
  feature: ["•", "green"],
  waived: ["✓", "green"],
  lowered: ["▲", "yellow"],
  caution: ["▲", "yellow"],
};

const MOST_ITEMS = 12;

export function checkText(checked: Checked, { colour = false, verbose = false }: ReportOptions): string {
  const paint = painter(colour);
  const { comparison, passed, stale } = checked;
  const yaml = acceptanceYaml(checked);
  const lines = [
    paint("bold", line(formatHeading(comparison))),
    `${paint(passed ? "green" : "red", passed ? "Passed." : "Failed.")} ${line(formatHeadline(checked))}`,
    ...collectRemarks(checked).map((remark) => line(sentenceText(remark))),
    ...buildParts(checked).flatMap(({ title, lines: own }) => [
      "",
      paint("bold", title),
      ...own.flatMap((one) => formatLines(one, paint, verbose)),
    ]),
    ...(stale.length > 0 ? ["", paint("bold", "Stale acceptances")] : []),
    ...stale.map((one) => `  ${paint("yellow", "▲")} ${line(sentenceText(staleSentence(one)))}`),
    ...(yaml ? ["", HOW_TO_ACCEPT, "", ...yaml.split("\n").map(line)] : []),
  ];
  return `${lines.join("\n")}\n`;
}

function formatLines({ title, point, items, id }: Line, paint: Paint, verbose: boolean): string[] {
  const [mark, style] = MARKS[point.standing];
  const isBreak = point.standing === "break";
  const shown = verbose ? items : isBreak ? items.slice(0, MOST_ITEMS) : [];
  const left = items.length - shown.length;
  const details = [
    ...shown.map((item) => `${paint("dim", item.id)}  ${line(sentenceText(item.title))}`),
    ...(isBreak && left > 0 ? [`--verbose lists the ${counted(left, "other")}.`] : []),
    ...(point.waiver
      ? [line(waiverText(point) ?? "")]
      : [paint("dim", `${isBreak && items.length === 0 ? `${id}  ` : ""}rule: ${point.rules.join(", ")}`)]),
  ];
  const unannounced = point.unannounced ? paint("yellow", " (unannounced)") : "";
  return [
    `  ${paint(style, mark)} ${line(sentenceText(title))}${unannounced}`,
    ...details.map((text) => `      ${text}`),
  ];
}
