import type { Flag } from "../../model/change.ts";
import { sentenceFrom } from "../../model/sentence.ts";
import { FLAGS } from "../../notes/flags/index.ts";
import type { Scope } from "../catalog/links.ts";
import type { Span } from "./parts.ts";
import { sentenceSpans } from "./spans.ts";

export interface FlagView {
  label: string;
  reason: Span[];
}

export function flagView(scope: Scope, { id, message }: Flag): FlagView {
  const label = FLAGS.find((rule) => rule.id === id)?.label ?? id.replaceAll("-", " ");
  return { label, reason: sentenceSpans(scope, sentenceFrom(message)) };
}
