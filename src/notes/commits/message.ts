// What a commit's message says. Anybody may have written it, so no pattern here takes more than linear time.
import type { Commit, Person } from "../../model/commit.ts";

export interface Message {
  /** Without its conventional type and the number of its pull request. Empty for a merge that has no title. */
  title: string;
  /** As in `type(scope): title`, in lower case. */
  type?: string;
  scope?: string;
  /** It calls itself a break: with the words of its `BREAKING CHANGE` footer, or the empty string. */
  breaking?: string;
  pull?: number;
}

const LONGEST_TITLE = 300;
const LONGEST_NOTE = 1000;

const TYPES =
  /^(feat(ure)?|(bug|hot)?fix|bug|perf|refactor|revert|docs?|style|tests?|build|ci|chore|deps|dev|release|examples?|types|security|deprecated?|removed?|added|changed|fixed|enh|maint|mnt|tst|sty|bld|breaking( change)?)$/i;

/** The subjects that GitHub and Bitbucket give to the merge of a pull request. */
const PULL_MERGE = /^Merge pull request #(\d{1,9}) |^Merged in \S+ \(pull request #(\d{1,9})\)/;
/** The lines by which GitLab, and tools that land pull requests, name one in the body. */
const PULL_TRAILER =
  /^(?:See merge request \S{0,200}!|(?:PR-URL|Pull[- ]Request(?: resolved)?|Part-of): <?\S{0,200}(?:\/pull\/|\/merge_requests\/|#))(\d{1,9})>?$/im;
const PULL_SUFFIX = / ?\((?:[#!]|GH-)(\d{1,9})\)\.?$/;

export function parseMessage({ subject, body }: Pick<Commit, "subject" | "body">): Message {
  const [, github, bitbucket] = PULL_MERGE.exec(subject) ?? [];
  const pull = github ?? bitbucket ?? PULL_SUFFIX.exec(subject.trim())?.[1] ?? PULL_TRAILER.exec(body)?.[1];
  // The forge puts the title of a pull request in the body of its merge.
  const isMerge = /^Merged? (pull request|in \S+ \(pull|(remote-tracking )?branch|tag) /.test(subject);
  const opening = body.trimStart().split("\n", 1)[0] ?? "";
  const header = !isMerge ? subject : PULL_TRAILER.test(opening) || pull === undefined ? "" : opening;
  const parsed = parseHeader(shorten(header.trim().replace(PULL_SUFFIX, ""), LONGEST_TITLE));
  return { ...parsed, breaking: findBreakingNote(body) ?? parsed.breaking, pull: pull ? Number(pull) : undefined };
}

/** Reads a subject, or the title of a pull request. */
function parseHeader(header: string): Message {
  const plain = header
    .replace(/\[(skip ci|ci skip|no ci)\]/gi, "")
    .replace(/^(?::\w+:|\p{Extended_Pictographic}|\ufe0f|\u200d| )+/u, "")
    .trim();
  const [, type = "", scope, mark, rest] =
    /^([a-z][a-z ]{0,20})(?:\(([^()]*)\))?(!)?: *(\S.*)$/is.exec(plain) ??
    /^\[([a-z ]+)\]()():? *(\S.*)$/is.exec(plain) ??
    [];
  if (rest === undefined || !(TYPES.test(type) || mark)) {
    return {
      title: plain,
      breaking:
        /\bBREAKING\b|[([]breaking( change)?[)\]]/.test(plain) && !/\b(non|not)\W/i.test(plain) ? "" : undefined,
    };
  }
  const breaking = mark || /^breaking/i.test(type) ? "" : undefined;
  return { title: rest, type: type.toLowerCase(), scope: scope?.trim() || undefined, breaking };
}

function findBreakingNote(body: string): string | undefined {
  const found = /^(?:[*-] )?BREAKING[ -]CHANGES?(?::|$)/m.exec(body);
  if (!found) return undefined;
  const rest = body.slice(found.index + found[0].length).trimStart();
  const note = (rest.split(/\n\n|\n[A-Z][\w-]{1,30}(?:: | #)/, 1)[0] ?? "").replace(/\s+/g, " ").trim();
  // The templates of pull requests ask for one.
  return /^(none|no|n\/a)\.?$/i.test(note) ? undefined : shorten(note, LONGEST_NOTE);
}

function shorten(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

/** The author, then those of its `Co-authored-by` lines. */
export function listAuthors({ author, body }: Commit): Person[] {
  const lines = body.matchAll(/^co-authored-by:([^<\n]{1,100})<([^<>\n]{0,200})>/gim);
  return [author, ...[...lines].map(([, name = "", email = ""]) => ({ name: name.trim(), email }))];
}

export function isBot({ name, email }: Person): boolean {
  return (
    /\[bot\]|[-_ ]bot$|^(dependabot|renovate|github[- ]actions?|pre-commit-ci|copilot|greenkeeper|weblate)\b/i.test(
      name,
    ) || /\[bot\]@|^(bot|noreply|actions?)@/i.test(email)
  );
}

/** What a commit says that it undoes. */
export function findReverted({ subject, body }: Commit): { sha?: string; pull?: number; subject?: string } | undefined {
  const sha = /^This reverts commit ([\da-f]{7,64})/m.exec(body)?.[1];
  const pull = /^Reverts \S{0,200}#(\d{1,9})\b/m.exec(body)?.[1];
  // The body of a squashed pull request quotes its commits, of which one may have undone another.
  if (!/^(revert|reapply)\b/i.test(subject) && !/^\s*(This reverts commit|Reverts) /.test(body)) return undefined;
  const quoted = /^revert:? "?(.*?)"?$/i.exec(subject.slice(0, LONGEST_TITLE).replace(PULL_SUFFIX, ""))?.[1];
  return { sha, pull: pull ? Number(pull) : undefined, subject: quoted };
}
