import { dependencyText, type Notation, peerText } from "../../model/notation.ts";
import { code, say } from "../../model/sentence.ts";
import type { Peer } from "../../model/snapshot.ts";
import { known } from "../delta.ts";
import type { ComparedLanguage } from "../edge.ts";
import type { Rule } from "../rule.ts";
import type { Verdict } from "../verdict.ts";

export const peerChanged: Rule<"peer"> = {
  id: "peer-changed",
  facet: "peer",
  kind: "packaging",
  verdict: "Breaking where versions are dropped; a caution where a peer becomes required; else compatible",
  explanation:
    "An npm package asks for other peer dependencies. Its users share a peer with it, so npm refuses to install it beside a version that it does not allow, even of an optional peer.",
  judge(delta, { language }) {
    const { notation } = language;
    const [before, after] = [known(delta.before), known(delta.after)];
    const verdict = after
      ? before
        ? changed(before, after, language)
        : added(after, notation)
      : before && removed(before);
    return (
      verdict && { ...verdict, before: before && peerText(before, notation), after: after && peerText(after, notation) }
    );
  },
  summary: (subject) => say`${subject.count} changed`,
};

function added(peer: Peer, notation: Notation): Verdict {
  const need = code(dependencyText([peer], notation));
  if (peer.optional) return { severity: "compatible", title: () => say`There is a new optional peer, ${need}` };
  return {
    severity: "caution",
    title: () => say`The package now needs ${need} as a peer`,
    advice: say`Add a version that fits to your own dependencies.`,
  };
}

function removed({ name }: Peer): Verdict {
  return { severity: "compatible", title: () => say`${code(name)} is no longer a peer` };
}

function changed(before: Peer, after: Peer, { notation, semantics }: ComparedLanguage): Verdict | undefined {
  const [peer, range] = [say`${after.optional ? "optional " : ""}peer ${code(after.name)}`, code(after.range || "*")];
  const keeps = semantics.ranges?.keeps(before.range, after.range);
  if (!keeps) {
    return {
      severity: keeps === false ? "breaking" : "caution",
      title: () => say`The ${peer} must now meet ${range}`,
      advice: say`Move to a version of ${code(after.name)} that fits before you upgrade.`,
    };
  }
  if (before.optional && !after.optional) {
    return { ...added(after, notation), title: () => say`The ${peer} is no longer optional` };
  }
  if (after.optional && !before.optional) {
    return { severity: "compatible", title: () => say`The peer ${code(after.name)} is now optional` };
  }
  if (semantics.ranges?.keeps(after.range, before.range)) return undefined;
  return { severity: "compatible", title: () => say`The ${peer} may now be any version in ${range}` };
}
