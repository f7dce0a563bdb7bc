import { RULES } from "../../compare/rules/index.ts";
import type { TextCache } from "../cache/texts.ts";
import type { Html } from "../text/html.ts";
import { docsHtml } from "../text/markdown.ts";

export interface RulesView {
  kind: "rules";
  rules: { id: string; verdict?: Html; explanation?: Html }[];
}

export function rulesView(texts: TextCache): RulesView {
  const rules = RULES.map(({ id, verdict, explanation }) => ({
    id,
    verdict: docsHtml(texts, verdict, 3),
    explanation: docsHtml(texts, explanation, 3),
  }));
  return { kind: "rules", rules };
}
