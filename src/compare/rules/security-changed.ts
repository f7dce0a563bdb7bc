import type { Credential } from "../../model/http.ts";
import { securityText } from "../../model/http.ts";
import { distinct } from "../../model/order.ts";
import { code, formatList, say } from "../../model/sentence.ts";
import { both } from "../delta.ts";
import type { Rule } from "../rule.ts";

export const securityChanged: Rule<"security"> = {
  id: "security-changed",
  facet: "security",
  kind: "changed",
  verdict:
    "Breaking where credentials that worked are no longer enough; a caution where only the source of tokens changed; else compatible",
  explanation:
    "An operation asks for other credentials or scopes, by its own `security` or the document's. The name of a scheme does not count.",
  judge(delta) {
    const [before = [], after = []] = both(delta) ?? [];
    const serves = (held: Credential[], asked: Credential[], withFlows: boolean): boolean =>
      asked.every(({ sent, scopes = [], flows }) =>
        held.some(
          (one) =>
            one.sent === sent &&
            scopes.every((scope) => one.scopes?.includes(scope)) &&
            (!withFlows || (one.flows ?? []).every((flow) => flows?.includes(flow))),
        ),
      );
    const allServe = (withFlows: boolean): boolean =>
      before.every((held) => after.some((asked) => serves(held, asked, withFlows)));
    const severity = allServe(true)
      ? "compatible"
      : allServe(false) && after.length >= before.length
        ? "caution"
        : "breaking";
    const showsFlows = securityText(before, false) === securityText(after, false) || severity === "caution";
    const texts = { before: securityText(before, showsFlows), after: securityText(after, showsFlows) };
    const scopesOf = (security: Credential[][]): string[] =>
      distinct(security.flat().flatMap(({ scopes = [] }) => scopes));
    const more = scopesOf(after).filter((scope) => !scopesOf(before).includes(scope));
    return {
      ...texts,
      severity,
      edit: JSON.stringify(texts),
      title(subject) {
        if (severity === "compatible") return say`${subject.all} ${subject.verb("lets", "let")} more callers in`;
        if (severity === "caution") return say`Tokens for ${subject.all} are obtained in another way`;
        const what =
          more.length > 0
            ? say`the ${more.length > 1 ? "scopes" : "scope"} ${formatList(more.map(code))}`
            : say`other credentials`;
        return say`${subject.all} now ${subject.verb("requires", "require")} ${what}`;
      },
      advice:
        severity === "compatible" ? undefined : say`Get credentials that meet the new requirement before you upgrade.`,
    };
  },
};
