import type { Files, Form } from "../model/release.ts";
import type { LanguageId } from "../model/snapshot.ts";

/** One release that a source can give. Listing is cheap: the work is in `open`. */
export interface ListedRelease {
  /** How messages name it. Never holds credentials. */
  origin: string;
  /** The package's name, where it is certain without opening the release. */
  name?: string;
  /** From an index, a tag, or a file or folder name. It goes before the one in the release's own text. */
  version?: string;
  /** The name of the archive that it comes in, without a folder. */
  archive?: string;
  /** What it is written in, where that is certain without opening it. */
  language?: LanguageId;
  /** The day it was published, as YYYY-MM-DD. */
  date?: string;
  /** Present where a registry lists it. A registry never changes a file, and has the last word on dates and yanks. */
  listing?: Listing;
  /** A text that changes whenever the files do, and costs less than opening them. */
  fingerprint?(): string;
  open(): Promise<Opened>;
  /** All the stable releases of the same package, where its source knows them. */
  listOthers?(): Promise<ListedRelease[]>;
  /** Where it is a commit of a repository on this machine. `path` is its folder there, and `address` what the user named. */
  commit?: { folder: string; id: string; path: string; address: string };
  /** The source archive that was published with it, where it is itself a built one. */
  sources?: Pick<ListedRelease, "fingerprint" | "open">;
}

export interface Listing {
  form: Form;
  yanked?: string;
  deprecated?: string;
  pastLatest?: true;
  /** The registry could not be reached, and this is what it last said. */
  isStale: boolean;
  /** Starts the download that `open` will need. */
  prefetch(): void;
}

export interface Opened {
  form: Form;
  files: Files;
  /** Present where the source settles it, whatever else the files hold. */
  language?: LanguageId;
  /** Each names what was left out, and why. */
  warnings: string[];
  /** Where a working tree lies, and so where its dependencies may be installed. */
  folder?: string;
  /** Reads a file by its path from the release's folder. `mayLeave`: a link may lead out of that folder. */
  nearby?(path: string, mayLeave: boolean): Promise<Uint8Array | undefined>;
}

/** How far a schema's references may lead: within its folder, anywhere on its disk or in its repository, or to URLs too. */
export type Reach = "inside" | "local" | "remote";

export interface SourceOptions {
  /** What relative paths start from. */
  folder: string;
  /** Whether a range or pattern takes in pre-releases. */
  pre?: boolean;
  /** The package's name as the user gave it: a last resort for a package folder whose own name cannot be imported. */
  name?: string;
  /** Folders that are never part of a release, such as the content folder. */
  exclude?: string[];
  /** By default, `inside`. */
  references?: Reach;
  /** The caller can do without an answer: no second try, a short wait, and the cached listing if the registry is down. */
  hasty?: boolean;
  /** Takes one line of progress. */
  log(line: string): void;
}
