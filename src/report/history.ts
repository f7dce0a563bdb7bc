import type { Sentence } from "../model/change.ts";
import { say, sentenceText } from "../model/sentence.ts";
import type { HistoryEvent, Moment } from "../notes/history/index.ts";
import type { Story } from "../notes/history/story.ts";
import type { Format } from "./index.ts";
import { formatJson } from "./json.ts";
import { formatMarkdown, heading, list, listItem, paragraph } from "./mdast.ts";
import { line } from "./paint.ts";

/** The whole history, ending in a newline. */
export function renderHistory(story: Story, format: Format): string {
  switch (format) {
    case "text":
      return formatText(story);
    case "markdown": {
      const rows = story.events.map((event) =>
        listItem(paragraph(say`${event.version}, ${event.kind}: ${formatSentence(event)}`)),
      );
      const head = [heading(2, [{ code: story.subject }]), paragraph([describeStanding(story)])];
      return formatMarkdown(rows.length > 0 ? [...head, list(rows)] : head);
    }
    case "json":
      return formatJson(buildHistoryReport(story));
  }
}

function formatText(story: Story): string {
  const { subject, events } = story;
  const width = (key: "version" | "kind"): number => Math.max(...events.map((event) => event[key].length));
  const rows = events.map(
    (event) =>
      `  ${event.version.padEnd(width("version"))}  ${event.kind.padEnd(width("kind"))}  ${sentenceText(formatSentence(event))}`,
  );
  const lines = [subject, describeStanding(story), ...(rows.length > 0 ? ["", ...rows] : [])];
  return lines.map((text) => `${line(text)}\n`).join("");
}

/** Programs rely on each field: add to them, and never rename or remove one. */
function buildHistoryReport({ package: name, subject, since, events }: Story): object {
  return {
    package: name,
    subject,
    since: since?.version ?? null,
    events: events.map(({ version, from, kind, severity, sentence }) => ({
      version,
      from,
      kind,
      severity,
      title: sentenceText(sentence),
    })),
  };
}

function formatSentence({ sentence, severity }: HistoryEvent): Sentence {
  return severity === "compatible" ? sentence : say`${sentence} (${severity})`;
}

function describeStanding({ package: name, alreadyIn, since, deprecatedIn, removedIn, events }: Story): string {
  const when = ({ version, after, exact }: Moment): string =>
    exact ? `in ${version}` : `after ${after}, by ${version}`;
  return [
    since
      ? `Added to ${name} ${when(since)}.`
      : alreadyIn
        ? `Already in ${name} ${alreadyIn}, the oldest release stored.`
        : `No stored release of ${name} shows when it came.`,
    deprecatedIn === undefined ? "" : `Deprecated ${deprecatedIn ? when(deprecatedIn) : "for as long as it is known"}.`,
    removedIn ? `Removed ${when(removedIn)}.` : "",
    events.length === 0 ? "No change to it is known." : "",
  ]
    .filter(Boolean)
    .join(" ");
}
