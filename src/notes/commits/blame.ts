// Which commit made a change of the API. It goes by the lines that each commit edited, so no tree in between is read.
import { symbolAt } from "../../compare/paths.ts";
import { LANGUAGES } from "../../languages/index.ts";
import type { Entry, Item } from "../../model/change.ts";
import type { CommitHunk } from "../../model/commit.ts";
import { lastPart } from "../../model/id.ts";
import { memoized } from "../../model/memoized.ts";
import { distinct, groupBy } from "../../model/order.ts";
import type { Ends } from "../../model/snapshot.ts";

/** The files in which an item's change can have been made. */
export function listFilesOf({ changes }: Item, { before, after }: Ends): string[] {
  const files = changes.flatMap(({ target }) => {
    if (!target) return LANGUAGES[after.language].ecosystem?.projectFiles ?? [];
    return [before, after].flatMap((snapshot) => {
      const symbol = symbolAt(snapshot, target.symbol);
      const declarer = symbol?.members?.find(({ name }) => name === target.member)?.inheritedFrom;
      return [symbol?.file ?? [], snapshot.symbols.get(declarer ?? "")?.file ?? []].flat();
    });
  });
  return distinct(files);
}

/** Gives the commit that most likely made an item. None where no commit touches its name, or the working tree does. */
export function createBlamer(hunks: CommitHunk[], ends: Ends): (item: Item, entry: Entry) => string | undefined {
  const byPath = groupBy(hunks, ({ path }) => path);
  const hunksIn = memoized((file) =>
    [...byPath].flatMap(([path, own]) => (path === file || path.endsWith(`/${file}`) ? own : [])),
  );
  return (item, entry) => {
    const [name = "", ...owners] = listNames(item);
    const sign = { added: 1, removed: -1 }[entry.kind as string] ?? 0;
    const byCommit = groupBy(listFilesOf(item, ends).flatMap(hunksIn), ({ sha }) => sha);
    const scored = [...byCommit].map(([sha, own]) => ({ sha, score: scoreEdits(own, name, owners, sign, entry) }));
    // Of equals, the oldest, since later ones mostly tidy it up.
    return scored.reduce((best, one) => (one.score > 0 && one.score >= best.score ? one : best), {
      sha: undefined,
      score: 0,
    }).sha;
  };
}

/** The name that the change is about, then those of what holds it. */
function listNames({ target, changes: [change] }: Item): string[] {
  const subject = change?.subject ?? "";
  if (!target)
    return [
      /^(dependency|peer|extra|command) /.test(subject)
        ? (subject.split(" ").at(-1) ?? "")
        : (/[\d.]+|\w+/.exec(change?.after ?? subject)?.[0] ?? ""),
    ];
  const own = change?.rule.startsWith("path-") ? subject : target.symbol;
  const steps = [lastPart(own), target.member, target.parameter, ...(target.field ?? [])];
  return steps.flatMap((step) => (step && /\w/.test(step) ? step : [])).reverse();
}

function scoreEdits(hunks: CommitHunk[], name: string, owners: string[], sign: number, { kind }: Entry): number {
  const escaped = name.replace(/[^\w]/g, "\\$&");
  const word = new RegExp(`(?<![\\w$])${escaped}(?![\\w$])`, "g");
  const declared = new RegExp(`^[ \\t"'*]*(?:[a-z]+ )*${escaped}["']?\\??[ ]?[(:=<,{]`, "gm");
  const net = (pattern: RegExp): number =>
    hunks.reduce(
      (sum, { added, removed }) => sum + (added.match(pattern)?.length ?? 0) - (removed.match(pattern)?.length ?? 0),
      0,
    );
  const naming = hunks.filter(
    ({ added, removed, heading }) => `${added}${removed}${sign ? "" : heading}`.search(word) >= 0,
  );
  const warns = (own: CommitHunk[]): boolean => own.some(({ added }) => /deprecat/i.test(added));
  if (naming.length === 0 || (sign !== 0 && Math.sign(net(word)) !== sign && Math.sign(net(declared)) !== sign))
    return 0;
  const isNear = naming.some(({ heading, added, removed }) =>
    owners.some((owner) => `${heading}${added}${removed}`.includes(owner)),
  );
  const declares = sign ? Math.sign(net(declared)) === sign : naming.some(({ added }) => added.search(declared) >= 0);
  if (kind === "deprecated") return warns(naming) ? 4 : Number(warns(hunks));
  return 1 + 2 * Number(declares) + Number(isNear);
}
