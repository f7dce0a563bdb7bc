import { RULES } from "../../compare/rules/index.ts";
import type { Html } from "../text/html.ts";
import { docsHtml } from "../text/markdown.ts";

export interface RulesView {
  kind: "rules";
  rules: { id: string; verdict?: Html; explanation?: Html }[];
}

export function rulesView(): RulesView {
  const rules = RULES.map(({ id, verdict, explanation }) => ({
    id,
    verdict: docsHtml(verdict, 3),
    explanation: docsHtml(explanation, 3),
  }));
  return { kind: "rules", rules };
}
