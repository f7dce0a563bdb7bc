// From commits to what a changelog lists: pull requests, and the commits that came in none.
import type { Commit, Person, Reference } from "../../model/commit.ts";
import { groupBy } from "../../model/order.ts";
import { type Category, type Chore, classifyCommit, isChore } from "./categories.ts";
import { findReverted, isBot, listAuthors, type Message, parseMessage } from "./message.ts";

export interface Contribution extends Reference, Omit<Message, "type"> {
  kind: Category | Chore;
  /** The merge of a pull request too, if it has one. */
  commits: Commit[];
}

/** What happened to one package between two commits. Lists have the newest first. */
export interface CommitHistory {
  /** All but merges. */
  commits: (Commit & Reference)[];
  /** Without those that were reverted, and their reverts. */
  contributions: Contribution[];
  /** The people behind those, the busiest first. */
  contributors: string[];
}

/** `log` has each commit before its parents. `path` leads from the repository's root to the package, and may be empty. */
export function buildHistory(log: Commit[], path: string): CommitHistory {
  const messages = new Map(log.map((commit) => [commit, parseMessage(commit)]));
  const read = (commit: Commit): Message => messages.get(commit) ?? parseMessage(commit);
  const merges = findPullMerges(log, (commit) => read(commit).pull !== undefined);
  const isWithin = (file: string): boolean => path === "" || file === path || file.startsWith(`${path}/`);
  const listPaths = ({ paths }: Commit): string[] => paths.filter(isWithin).map((file) => relativeTo(path, file));
  const own = log.filter((commit) => commit.parents.length < 2 && (path === "" || listPaths(commit).length > 0));
  // A squashed pull request stays one, though its branch is later merged by another.
  const mergeOf = (commit: Commit): Commit | undefined =>
    read(commit).pull === undefined ? merges.get(commit) : undefined;
  const pullOf = (commit: Commit): number | undefined => read(mergeOf(commit) ?? commit).pull;

  const describe = (lead: Commit, commits: Commit[], pull: number | undefined): Contribution => {
    const { type, ...message } = read(lead);
    const breaking = message.breaking ?? commits.map((one) => read(one).breaking).find((one) => one !== undefined);
    const isByBot = commits.every(({ author }) => isBot(author));
    const kind = classifyCommit({ ...message, type, breaking }, commits.flatMap(listPaths), isByBot);
    const all = commits.includes(lead) ? commits : [lead, ...commits];
    return { ...message, breaking, sha: lead.sha, pull, kind, commits: all };
  };
  const undone = findUndone(log, merges, pullOf);
  const standing = own.filter((commit) => !undone.has(commit));
  const contributions = [...groupBy(standing, (commit) => mergeOf(commit) ?? commit)].flatMap(([lead, commits]) => {
    const pull = read(lead).pull;
    const apart = commits.map((commit) => describe(commit, [commit], pull));
    const typed = commits.filter((commit, index) => read(commit).type && !isChore(apart[index]?.kind ?? "upkeep"));
    // Conventional commits are each written for the changelog, and a title often leaves out their type.
    const saysLess = typed.length > (read(lead).type ? 1 : 0) || /^(merge\b|$)/i.test(read(lead).title);
    return saysLess ? apart : describe(lead, commits, pull);
  });
  return {
    commits: own.map((commit) => ({ ...commit, pull: pullOf(commit) })),
    contributions,
    contributors: listContributors(standing.flatMap(listAuthors)),
  };
}

/** For each commit that came with the merge of a pull request, that merge. Of nested ones, the innermost counts. */
function findPullMerges(log: Commit[], isPull: (commit: Commit) => boolean): Map<Commit, Commit> {
  const unseen = new Map(log.map((commit) => [commit.sha, commit]));
  const merges = new Map<Commit, Commit>();
  // The side branches of the oldest merges come off the stack first, so each finds only what it brought.
  const stack: [sha: string, merge?: Commit][] = log.slice(0, 1).map(({ sha }) => [sha]);
  for (let next = stack.pop(); next; next = stack.pop()) {
    const [tip, merge] = next;
    for (let commit = unseen.get(tip); commit; commit = unseen.get(commit.parents[0] ?? "")) {
      unseen.delete(commit.sha);
      if (merge) merges.set(commit, merge);
      for (const side of commit.parents.slice(1)) stack.push([side, isPull(commit) ? commit : merge]);
    }
  }
  return merges;
}

/** The commits that were reverted, and their reverts. A revert that was itself reverted undoes nothing. */
function findUndone(
  log: Commit[],
  merges: Map<Commit, Commit>,
  pullOf: (commit: Commit) => number | undefined,
): Set<Commit> {
  const undone = new Set<Commit>();
  for (const [index, commit] of log.entries()) {
    const reverted = undone.has(commit) || commit.parents.length > 1 ? undefined : findReverted(commit);
    if (!reverted) continue;
    const { sha, pull, subject } = reverted;
    const older = log.slice(index + 1).filter((one) => !undone.has(one));
    const target = sha
      ? older.find((one) => one.sha.startsWith(sha))
      : pull
        ? older.find((one) => pullOf(one) === pull)
        : older.find((one) => one.subject === subject || one.subject.startsWith(`${subject} (#`));
    if (!target) continue;
    for (const one of [commit, target, ...older.filter((one) => merges.get(one) === target)]) undone.add(one);
  }
  return undone;
}

/** One person may use several names with one address, or several addresses with one name. */
function listContributors(authors: Person[]): string[] {
  const people = authors.filter((person) => person.name && !isBot(person));
  const names = new Map(people.toReversed().map(({ name, email }) => [email.toLowerCase() || name, name]));
  const all = people.map(({ name, email }) => names.get(email.toLowerCase()) ?? name);
  return [...groupBy(all, (name) => name.toLowerCase()).values()]
    .sort((a, b) => b.length - a.length)
    .map(([name]) => name);
}

function relativeTo(folder: string, file: string): string {
  return folder === "" ? file : file.slice(folder.length + 1);
}
