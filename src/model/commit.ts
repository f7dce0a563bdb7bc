/** One commit of a repository. All of its text is untrusted. */
export interface Commit {
  sha: string;
  parents: string[];
  author: Person;
  subject: string;
  body: string;
  /** The files that it changed, from the repository's root. Empty for a merge. */
  paths: string[];
}

export interface Person {
  name: string;
  email: string;
}

/** The site that hosts a repository. */
export interface Forge {
  kind: "github" | "gitlab";
  /** The repository's page, without a slash at its end. */
  url: string;
}

/** What leads to a change: its pull request, or else its commit. */
export interface Reference {
  sha: string;
  pull?: number;
}

export function formatReference({ sha, pull }: Reference, forge: Forge | undefined): string {
  return pull === undefined ? sha.slice(0, 7) : `${forge?.kind === "gitlab" ? "!" : "#"}${pull}`;
}

export function referenceUrl({ sha, pull }: Reference, { kind, url }: Forge): string {
  if (kind === "gitlab") return pull === undefined ? `${url}/-/commit/${sha}` : `${url}/-/merge_requests/${pull}`;
  return pull === undefined ? `${url}/commit/${sha}` : `${url}/pull/${pull}`;
}

/** The lines that one commit, or the working tree, changed in one place of a file. */
export interface CommitHunk {
  /** Missing for what is not committed. */
  sha?: string;
  path: string;
  /** The line that git takes for the head of the enclosing declaration. */
  heading: string;
  added: string;
  removed: string;
}

/** What the site shows of the commits between a release and the one before. */
export interface CommitList {
  forge?: Forge;
  /** The newest first. A `chore` changes nothing for users. */
  contributions: (Reference & { title: string; chore?: true })[];
  contributors: string[];
}
