import { computeExtent } from "../../model/release.ts";
import { counted } from "../../model/sentence.ts";
import type { Scope } from "../catalog/links.ts";
import type { Span } from "./parts.ts";
import { releaseLink } from "./spans.ts";

/** What a page of the reference says first where the API that it shows came from diffs alone. */
export function extentNotices(scope: Scope): Span[][] {
  const { shown, stored } = scope;
  switch (computeExtent(shown)) {
    case "whole":
      return [];
    case "none":
      return [[{ text: "This package is known only from diffs, so it has release notes but no reference." }]];
    case "partial": {
      const coverage = stored.patches(shown.version).find(({ first }) => first)?.coverage;
      const seen = coverage ? `, with ${coverage.filesSeen} of ${counted(coverage.filesChanged, "file")} seen` : "";
      return [
        [
          { text: "Read from a diff of " },
          releaseLink(scope, shown.version),
          { text: `${seen}. The API may have more than is shown here.` },
        ],
      ];
    }
  }
}
