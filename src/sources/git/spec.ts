import { statSync } from "node:fs";
import { posix } from "node:path";
import { Problem } from "../../model/problem.ts";
import { withoutCredentials } from "../credentials.ts";
import { locate } from "../location.ts";

export interface GitSpec {
  /** An absolute path, or a URL, which may hold credentials. */
  repository: string;
  isRemote: boolean;
  /** The repository as written, without credentials. */
  shown: string;
  ref: string;
  /** Without a slash at either end; empty for the whole tree. */
  subpath: string;
}

const FORM = "Write git:REPO@REF or git:REPO@REF:SUBPATH, where REPO is a folder or a URL, such as git:.@v1.2.0.";
/** The part of a remote address in which an `@` comes before a host, not before the ref. */
const URL_HOST = /^(?:https?|ssh|git|file):\/\/(?!-)[^/]*\//i;
const SCP_HOST = /^(?:\w[\w.-]*@)?\w[\w.-]+:(?![:-]|\/\/)/;

/** Reads `REPO@REF[:SUBPATH]`. Each of the three parts may hold an `@` of its own. */
export function parseGitSpec(text: string, folder: string): GitSpec {
  // Where a password ends in such a URL cannot be told, so none of it is shown.
  if (/^https?:/i.test(text) && (!URL.canParse(text) || /^\w+:\/\/[^/]*\s[^/]*@/.test(text))) {
    throw new Problem(
      "The URL of a git source is not valid.",
      "Special characters in a password must be percent-encoded.",
    );
  }
  const source = `git:${withoutCredentials(text)}`;
  const marks = [...text.matchAll(/@/g)].map(({ index }) => index);
  const local = marks.findLast((mark) => text[mark - 1] !== "/" && isFolder(locate(folder, text.slice(0, mark))));
  const host = (URL_HOST.exec(text) ?? SCP_HOST.exec(text))?.[0];
  const remote = host ? marks.find((mark) => mark > host.length && text[mark - 1] !== "/") : undefined;
  const mark = local ?? remote ?? marks.findLast((at) => isFolder(locate(folder, text.slice(0, at))));
  if (mark === undefined) {
    const namesNoRef = marks.length === 0 || URL_HOST.test(text) || text.startsWith("git@");
    throw new Problem(namesNoRef ? `${source} names no ref.` : `${source}: there is no such repository.`, FORM);
  }

  const written = text.slice(0, mark);
  const isRemote = local === undefined && remote !== undefined;
  const [ref = "", ...rest] = text.slice(mark + 1).split(":");
  if (!/^[^-\s\p{Cc}][^\s\p{Cc}]*$/u.test(ref)) throw new Problem(`${source}: "${ref}" is not a ref.`, FORM);
  const subpath = posix.join(".", rest.join(":").replaceAll("\\", "/")).replace(/^\.(\/|$)|\/$/g, "");
  if (/^\.\.(\/|$)|\p{Cc}/u.test(subpath)) {
    throw new Problem(`${source}: the subpath leads outside the repository.`, FORM);
  }
  const repository = isRemote ? written : locate(folder, written);
  return { repository, isRemote, shown: withoutCredentials(written), ref, subpath };
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
