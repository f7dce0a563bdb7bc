// Under which heading of a changelog a commit, or a line that somebody wrote, belongs.
import type { Message } from "./message.ts";

export const CATEGORIES = {
  breaking: "Breaking",
  added: "Added",
  changed: "Changed",
  deprecated: "Deprecated",
  removed: "Removed",
  fixed: "Fixed",
  security: "Security",
} as const;

export type Category = keyof typeof CATEGORIES;

/** Work that changes nothing for users, and is only counted. */
export type Chore = "docs" | "upkeep" | "bots";

export function isChore(kind: Category | Chore): kind is Chore {
  return !(kind in CATEGORIES);
}

/** The first that matches counts. */
type Patterns<Kind> = readonly (readonly [Kind, RegExp])[];

/** Conventional types, the headings of changelogs and the kinds of news fragments share these words. */
const LABELS: Patterns<Category> = [
  ["breaking", /(?<!non-)breaking|incompatib/i],
  ["security", /secur/i],
  ["deprecated", /deprecat/i],
  ["removed", /remov/i],
  ["fixed", /fix|\bbugs?\b/i],
  ["added", /\badd|feat|\bnew\b|^enh$/i],
  ["changed", /chang|improv|enhanc|perf|revert|^types$/i],
];

const SECURITY =
  /\b(CVE-\d{4}-\d+|GHSA(-\w{4}){3}|vulnerab\w+|security (fix|issue|hole|flaw)|ReDoS|XSS|CSRF|SSRF|(path|directory) traversal|prototype pollution|(sql|command|header|shell|code) injection)\b/i;

const VERBS: Patterns<Category> = [
  ["deprecated", /^deprecat/i],
  [
    "fixed",
    /^((bug|hot)?fix|correct|repair|resolve[sd]? #|prevent|avoid|handle|guard|ensure|restore|stop|do not|don['’]?t|no longer|add(s|ed)? (a )?missing|work ?around)/i,
  ],
  ["removed", /^(remov|drop|delet)/i],
  [
    "added",
    /^(add(s|ed|ing)?|new|introduc\w+|implement\w*|support\w*|allow\w*|expos\w+|export\w*|accept\w*|provid\w+)\b/i,
  ],
  ["deprecated", /\b(is|are)( now)? deprecated\b/i],
  ["fixed", /\b(fix(e[sd])?|bug|regression|crash(es)?|no longer (crash|fail|raise|throw|hang|leak)s?)\b/i],
];

const CHORE_SCOPE = /^(ci|docs?|tests?|deps-dev|dev-deps|lint|release|readme|examples?|site|website)$/i;

const CHORE_TITLES: Patterns<Chore> = [
  [
    "docs",
    /^(docs?\b|document(s|ed|ation|ing)?\b)|\b(typos?|spelling|docstrings?|jsdoc|readme|change ?log|release notes|(in|to|the|update|improve|fix) (docs|documentation|comments?))\b/i,
  ],
  [
    "upkeep",
    /^((bump|prepare|start|release|version|publish)\b.*(\d\.\d|version|release|packages|cycle)|.*\bdev version\b|v?\d+\.\d+\S*$|(bump|upgrade|update|pin|unpin)\b.*\b(dep(s|end\w+)|lock ?file|requirements|actions?|from \S+ to)\b)/i,
  ],
  [
    "upkeep",
    /^(merge (from|branch|main|master|stable|develop|release)|refactor|clean ?up|tidy|reformat|format(ting)?$|simplify|wip\b|oops|fixup!|squash!|(add|fix|update|improve|more)( \w+)? tests?\b|tests?\b|ci\b)|\b(lint(ing|er)?|pre-commit|tox|sponsors?|dev dep\w*|benchmarks?|mypy|pyright|ruff|flake8|eslint|prettier|codespell|test coverage)\b/i,
  ],
];

const DOCS_FILE =
  /(^|\/)(docs?|examples?|website|changelog\.d|newsfragments|\.changeset)\/|\.(mdx?|rst|adoc)$|(^|\/)(readme|changes|changelog|news|history|authors|licen[cs]e|mkdocs)(\.(txt|ya?ml))?$/i;
const UPKEEP_FILE =
  /(^|\/)(\.|(tests?|__tests__|e2e|bench(marks?)?|scripts|requirements|typing[-_](tests|examples))\/|test_|conftest\.|(Makefile|justfile|tox\.ini|noxfile\.py|renovate\.json5?|biome\.jsonc?|pnpm-workspace\.yaml)$|(requirements|tsconfig)[^/]*$)|([._](test|test-d|spec)|\.config)\.\w+$|[.-]lock(\.\w+)?$/;

/** `paths` are those of the files that it changed, from the package's folder. */
export function classifyCommit(message: Message, paths: string[], isByBot: boolean): Category | Chore {
  const { title, type, scope = "", breaking } = message;
  if (breaking !== undefined) return "breaking";
  const typed = type === undefined ? undefined : classifyLabel(type);
  if (isByBot && (!typed || /^deps/i.test(scope))) return "bots";
  const isUnshipped = paths.length > 0 && paths.every((path) => DOCS_FILE.test(path) || UPKEEP_FILE.test(path));
  if (type !== undefined && (!typed || CHORE_SCOPE.test(scope))) {
    return /^(doc|example)/.test(type) || /^(doc|readme)/i.test(scope) ? "docs" : "upkeep";
  }
  if (!typed && isUnshipped) return paths.some((path) => DOCS_FILE.test(path)) ? "docs" : "upkeep";
  if (SECURITY.test(title) || /^security$/i.test(scope)) return "security";
  return typed ?? findKind(CHORE_TITLES, title) ?? classifySentence(title);
}

export function classifySentence(text: string): Category {
  return SECURITY.test(text) ? "security" : (findKind(VERBS, text.replace(/^[\w./-]{1,30}: /, "")) ?? "changed");
}

export function classifyLabel(label: string): Category | undefined {
  return findKind(LABELS, label);
}

/** A heading such as "Changes" or "Patch Changes" holds changes of every kind. */
export function isGeneralLabel(label: string): boolean {
  return /^\W*((other|major|minor|patch) )?changes?\W*$/i.test(label);
}

function findKind<Kind>(patterns: Patterns<Kind>, text: string): Kind | undefined {
  return patterns.find(([, pattern]) => pattern.test(text))?.[0];
}
