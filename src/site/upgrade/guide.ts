// From a net change to what the page shows.

import type { Entry, Item, Sentence, Target } from "../../model/change.ts";
import { byText, distinct, groupBy } from "../../model/order.ts";
import { formatList, say, sentenceFrom, sentenceText } from "../../model/sentence.ts";
import { type ApiSymbol, familyOf } from "../../model/symbol.ts";
import { buildSections } from "../../notes/entries/sections.ts";
import { formatSummary } from "../../notes/entries/summary.ts";
import { describeNotice, listRows, listWrittenPoints } from "../../report/compact.ts";
import { jsonReport } from "../../report/json.ts";
import { markdownReport } from "../../report/markdown.ts";
import { formatOpening } from "../../report/outline.ts";
import { anchorsFor } from "../catalog/slots.ts";
import { describeEdit } from "../text/word-diff.ts";
import { pageUrl, RULES_PATH } from "../urls.ts";
import { type Link, type Span, severityMarks } from "../views/parts.ts";
import { filtered } from "./filters.ts";
import type { Library } from "./library.ts";
import type { Filters, Guide, GuideEntry, Question } from "./messages.ts";
import type { NetChange } from "./net-change.ts";
import { findOrigins } from "./origins.ts";

const MOST_ROWS = 12;

export function buildGuide(library: Library, change: NetChange, question: Question): Guide {
  const { base, slug, releases } = question.setup;
  const { edge, comparison, written, from, to } = change;
  const symbolAt = (id = ""): ApiSymbol | undefined => edge.after.symbols.get(id) ?? edge.before.symbols.get(id);
  const namespacePages = new Map(library.index.namespacePages);
  const prereleases = new Set(releases.flatMap(({ prerelease }, index) => (prerelease ? index : [])));

  const apiUrl = (page: string | undefined, anchor?: string): string | undefined =>
    page && pageUrl(base, `${slug}/api/${page}`, anchor);
  const targetUrl = (target: Target): string | undefined => {
    const symbol = symbolAt(target.symbol);
    if (!symbol) return undefined;
    const anchor = anchorsFor(symbol, target).find((one) => library.anchorsOf(symbol.id).includes(one));
    return apiUrl(library.symbols.get(symbol.id)?.page ?? familyOf(symbol), anchor);
  };
  const spans = (sentence: Sentence): Span[] =>
    sentence.map((phrase) => {
      if (typeof phrase === "string") return { text: phrase };
      const { code: text, target, namespace = "" } = phrase;
      return { text, code: true, href: target ? targetUrl(target) : apiUrl(namespacePages.get(namespace)) };
    });
  const origins = (items: Item[]): Link[] =>
    distinct(items.flatMap((item) => findOrigins(item, library, from, to, prereleases)))
      .sort((a, b) => a - b)
      .flatMap((index) => releases[index] ?? [])
      .map(({ version, href }) => ({ text: version, href }));

  function entryOf(entry: Entry): GuideEntry {
    const { id, kind, title, advice, items, subjects, quote } = entry;
    const [first, ...others] = items;
    const several = others.length > 0;
    const alike = several && others.every((item) => item.before === first?.before && item.after === first?.after);
    const all = origins(items);
    return {
      anchor: `entry-${id}`,
      marks: severityMarks(entry),
      title: spans(title),
      origins: all,
      subjects: subjects && spans(subjects),
      rows: several ? listRows({ ...entry, subjects: undefined, quote: undefined }, MOST_ROWS).map(spans) : [],
      example: items.find(({ example }) => example)?.example,
      quote: quote === undefined ? undefined : spans(sentenceFrom(quote)),
      advice: advice && spans(advice),
      shared: first && alike ? { ...describeEdit(first), origins: [], remarks: [] } : undefined,
      items: items.map((item) => ({
        title: several ? spans(item.title) : undefined,
        origins: several && all.length > 1 ? origins([item]) : [],
        ...(alike ? {} : describeEdit(item)),
        docs: item.docs ? spans(sentenceFrom(formatOpening(item.docs))) : undefined,
        remarks: [
          item.notice ? describeNotice(item.notice, kind === "removed", sentenceText(item.advice ?? advice ?? [])) : [],
          ...item.remarks,
          item.advice ?? [],
        ]
          .filter(({ length }) => length > 0)
          .map(spans),
      })),
      changes: items
        .flatMap((item) => item.changes)
        .map((one) => ({
          subject: { text: one.subject, code: true, href: one.target && targetUrl(one.target) },
          rule: { text: one.rule, href: pageUrl(base, RULES_PATH, one.rule) },
          marks: severityMarks(one),
        })),
    };
  }

  const dated = (entry: Entry): Entry => {
    const versions = origins(entry.items).map(({ text }) => text);
    const title = say`${entry.title} (${from < to ? "in" : "undoes"} ${formatList(versions)})`;
    return versions.length > 0 ? { ...entry, title } : entry;
  };
  const entries = filtered(change, question);
  const shown = {
    ...comparison,
    ...(filterFlags(question).length > 0 && { written: undefined }),
    entries,
    flags: [...comparison.flags, ...filterFlags(question)],
  };
  const targets = comparison.entries.flatMap(({ items }) => items.flatMap(({ changes }) => changes));
  return {
    summary: formatSummary(comparison),
    flags: comparison.flags.map(({ message }) => spans(sentenceFrom(message))),
    namespaces: distinct(targets.flatMap(({ target }) => symbolAt(target?.symbol)?.namespace ?? [])).sort(byText),
    filtered: filterFlags(question).length > 0,
    downgrade: to < from,
    sections: buildSections(entries).map((section) => ({ ...section, entries: section.entries.map(entryOf) })),
    written: [...groupBy(written, ({ version }) => version ?? "Unreleased")].map(([version, own]) => ({
      version,
      points: listWrittenPoints({ ...comparison, entries: [], written: own }).map(spans),
    })),
    markdown: markdownReport({ ...shown, written: shown.written && written, entries: entries.map(dated) }),
    json: jsonReport(comparison),
  };
}

/** A copy of a filtered guide must not pass for the whole. */
function filterFlags({ namespace, severity, stability }: Filters): { id: string; message: string }[] {
  const set = Object.entries({ namespace, severity, stability }).filter(([, value]) => value);
  const message = `Only part of the changes, filtered by ${set.map((filter) => filter.join(" ")).join(", ")}.`;
  return set.length > 0 ? [{ id: "filtered", message }] : [];
}
