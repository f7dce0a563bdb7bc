import type { Release } from "../../model/release.ts";
import type { Described } from "../../model/symbol.ts";
import { isPrerelease } from "../../model/version.ts";
import { type Scope, targetUrl } from "../catalog/links.ts";
import type { Presence } from "../catalog/presence.ts";
import { type Mark, marksIf, type Span } from "./parts.ts";
import { releaseLink } from "./spans.ts";

export function describedMarks({ deprecated, stability }: Described): Mark[] {
  return [...marksIf(deprecated !== undefined, "deprecated", "warning"), ...marksIf(stability, stability ?? "")];
}

export function releaseMarks({ version, yanked }: Release): Mark[] {
  return [...marksIf(yanked !== undefined, "yanked", "danger"), ...marksIf(isPrerelease(version), "pre-release")];
}

export function presenceMarks(presence: Presence): Mark[] {
  switch (presence.state) {
    case "current":
      return [];
    case "removed":
      return [{ label: `removed in ${presence.goneIn}`, tone: "danger" }];
    case "moved":
      return [{ label: "moved", tone: "plain" }];
    case "unlisted":
      return [{ label: "no longer public", tone: "warning" }];
    case "unread":
      return [{ label: `last read in ${presence.lastSeen}`, tone: "warning" }];
    case "ahead":
      return [{ label: `only in ${presence.lastSeen}`, tone: "warning" }];
  }
}

/** What a page says first when its subject is not in the release that the reference shows. */
export function presenceNotice(scope: Scope, presence: Presence, replacement: Span[] = []): Span[] | undefined {
  if (presence.state === "current") return undefined;
  const shown = releaseLink(scope, scope.shown.version);
  const asSeen = [
    { text: "." },
    ...replacement,
    { text: " This page shows it as it is in " },
    releaseLink(scope, presence.lastSeen),
    { text: "." },
  ];
  switch (presence.state) {
    case "removed":
      return [{ text: "Removed in " }, releaseLink(scope, presence.goneIn), ...asSeen];
    case "moved":
      return [
        { text: "Now at " },
        { text: presence.to, code: true, href: targetUrl(scope, { symbol: presence.to }) },
        ...asSeen,
      ];
    case "unlisted":
      return [{ text: "It can be imported, but is no longer part of the public API in " }, shown, ...asSeen];
    case "unread":
      return [{ text: "Its file could not be read in " }, shown, ...asSeen];
    case "ahead":
      return [{ text: "Not in the current release, " }, shown, ...asSeen];
  }
}
