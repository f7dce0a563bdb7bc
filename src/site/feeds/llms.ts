// The format of llmstxt.org: a title, a summary as a quote, notes without headings, then lists of links under headings.

import type { ListItem, RootContent } from "mdast";
import { formatMarkdown, heading, link, list, listItem, paragraph } from "../../report/mdast.ts";
import { type OpenPackage, releaseUrl } from "../catalog/links.ts";
import { MARKDOWN_FILE, pageUrl } from "../urls.ts";
import { areaRow } from "../views/namespace.ts";
import { summaryText } from "./feed.ts";
import type { Publisher } from "./publisher.ts";

export interface ListedPage {
  title: string;
  path: string;
  description: string;
}

export function llmsText(packages: OpenPackage[], publisher: Publisher, docs: ListedPage[]): string {
  const row = (name: string, page: string, note: string): ListItem =>
    listItem(paragraph([link([name], publisher.address(page + MARKDOWN_FILE)), note && `: ${note}`]));
  const section = (title: string, rows: ListItem[]): RootContent[] =>
    rows.length > 0 ? [heading(2, [title]), list(rows)] : [];
  const sections = packages.flatMap(({ scope, comparisons }) => {
    const { name, releases } = scope.stored;
    const namespaces = [...scope.areas.values()]
      .filter(({ presence }) => presence.state === "current")
      .map((area) => areaRow(scope, area))
      .map(({ text, href, summary }) => row(text, href, summary));
    const notes = releases.map(({ version }) =>
      row(`${name} ${version}`, releaseUrl(scope, version), summaryText(comparisons(version))),
    );
    return [
      ...section(`${name} ${scope.shown.version} API`, namespaces),
      ...section(`${name} releases`, notes.reverse()),
    ];
  });
  return formatMarkdown([
    heading(1, [publisher.title]),
    { type: "blockquote", children: [paragraph([publisher.description])] },
    paragraph([
      "A namespace's file lists its public names with their members. A release's file lists what changed since the release before it, and ",
      { code: "report.json" },
      " in the same folder has every change as JSON.",
    ]),
    ...section(
      "Docs",
      docs.map(({ title, path, description }) => row(title, pageUrl(publisher.base, path), description)),
    ),
    ...sections,
  ]);
}
