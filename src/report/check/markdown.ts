import type { ListItem, RootContent } from "mdast";
import { code, counted, say } from "../../model/sentence.ts";
import { fitted, formatMarkdown, heading, list, listItem, paragraph, quietly, strong } from "../mdast.ts";
import { formatHeading } from "../outline.ts";
import {
  acceptanceYaml,
  buildParts,
  type Checked,
  collectRemarks,
  formatHeadline,
  HOW_TO_ACCEPT,
  type Line,
  staleSentence,
  waiverText,
} from "./outline.ts";

/** GitHub refuses a comment of more than 65,536 characters. The rest is room for what a workflow puts around it. */
const LONGEST_COMMENT = 60_000;

export function checkMarkdown(checked: Checked): string {
  return fitted(LONGEST_COMMENT, (most) => formatMarkdown(buildBlocks(checked, most)));
}

function buildBlocks(checked: Checked, most: number): RootContent[] {
  const { comparison, passed, stale } = checked;
  const cut = <T>(all: T[], toRow: (one: T) => ListItem): RootContent => {
    const rest = `… and ${counted(all.length - most, "other")}, which the JSON report lists`;
    return list([...all.slice(0, most).map(toRow), ...(all.length > most ? [listItem(paragraph([rest]))] : [])]);
  };
  const yaml = acceptanceYaml(checked, most);
  return [
    heading(2, [`${passed ? "✅" : "❌"} ${formatHeading(comparison)}`]),
    paragraph([strong(passed ? "Passed." : "Failed."), ` ${formatHeadline(checked)}`]),
    ...collectRemarks(checked).map((remark) => paragraph(quietly(remark))),
    ...buildParts(checked).flatMap(({ title, lines }) => [heading(3, [title]), cut(lines, buildRow)]),
    ...(stale.length > 0
      ? [heading(3, ["Stale acceptances"]), cut(stale, (one) => listItem(paragraph(staleSentence(one))))]
      : []),
    ...(yaml && most > 0
      ? ([
          { type: "html", value: `<details><summary>${HOW_TO_ACCEPT.replace(/:$/, "")}</summary>` },
          { type: "code", lang: "yaml", value: yaml },
          { type: "html", value: "</details>" },
        ] as const)
      : []),
  ];
}

function buildRow({ title, point, items, id }: Line): ListItem {
  const ids = items.length === 0 ? [id] : items.length <= 3 ? items.map((item) => item.id) : [];
  const labels = point.standing === "break" ? [...point.rules, ...ids] : point.waiver ? [] : point.rules;
  const aside = labels.flatMap((label, index) => [index === 0 ? " (" : ", ", code(label)]);
  const waiver = waiverText(point);
  return listItem(
    paragraph([
      ...(point.unannounced ? [strong("Unannounced:"), " "] : []),
      ...quietly(say`${title}${aside}${aside.length > 0 ? ")" : ""}`),
    ]),
    waiver ? [list([listItem(paragraph([waiver]))])] : [],
  );
}
