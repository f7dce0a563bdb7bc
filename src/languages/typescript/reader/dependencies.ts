// The other packages that the API reaches into. Their files are laid under node_modules, as an installer would.

import { isBuiltin } from "node:module";
import type { LoadDependency, LoadedDependency } from "../../../content/language.ts";
import { isMapping, pick } from "../../../model/mapping.ts";
import type { Files } from "../../../model/release.ts";
import type { Gap } from "../../../model/snapshot.ts";
import { codeAt, readEntryPoints, readPackageFields, typesAt } from "./manifest.ts";

/** Packages that pass each other on can lead anywhere. docs/typescript.md states the limit. */
const MOST_DEPENDENCIES = 40;
const FOLDER = "node_modules/";
const EMPTY = new Uint8Array();

/** A release's files, and those of the dependencies that are loaded so far. Their bytes are taken only when asked for. */
export class Installation extends Map<string, Uint8Array> {
  readonly gaps = new Map<string, Gap>();
  /** By the name under which code imports them. */
  readonly #loaded = new Map<string, LoadedDependency>();
  readonly #asked = new Set<string>();
  readonly #load: LoadDependency | undefined;

  constructor(files: Files, load?: LoadDependency) {
    super(files);
    this.#load = load;
  }

  override get(path: string): Uint8Array | undefined {
    const name = findOwner(path);
    const dependency = name === undefined ? undefined : this.#loaded.get(name);
    return dependency ? dependency.files.get(path.slice(`${FOLDER}${name}/`.length)) : super.get(path);
  }

  /** The file that a specifier leads to, in a package that is loaded. Its JavaScript serves where `mayBeCode`. */
  resolve(specifier: string, mayBeCode: boolean): string | undefined {
    const name = packageOf(specifier);
    const files = this.#loaded.get(name)?.files;
    if (!files) return undefined;
    const subpath = specifier.slice(name.length);
    const entry = readEntryPoints(files, readPackageFields(files)).find((one) => one.subpath === subpath);
    const typed = entry?.file ?? (subpath ? typesAt(files, `.${subpath}`) : undefined);
    const found = typed ?? (mayBeCode ? (entry?.code ?? codeAt(files, `.${subpath}`)) : undefined);
    return found && `${FOLDER}${name}/${found}`;
  }

  /** Loads the package behind a specifier, if the importing package declares it. Tells whether there is more to read now. */
  async add(specifier: string, importer: string): Promise<boolean> {
    const name = packageOf(specifier);
    if (!this.#load || isBuiltin(specifier) || this.#asked.has(name) || this.#asked.size >= MOST_DEPENDENCIES)
      return false;
    const owner = this.#loaded.get(findOwner(importer) ?? "");
    const fields = readPackageFields(owner?.files ?? this);
    const ranges: Record<string, unknown> = Object.assign(
      {},
      ...[fields.peerDependencies, fields.optionalDependencies, fields.dependencies].filter(isMapping),
    );
    const declared = [typesPackageOf(name), name].find((one) => Object.hasOwn(ranges, one));
    if (!declared) return false;
    this.#asked.add(name);
    const { peerDependenciesMeta: peers } = fields;
    const isOptional = pick(peers, declared).optional === true;
    const loaded = await (owner?.load ?? this.#load)(declared, String(ranges[declared]), { optional: isOptional });
    if (loaded.gap) {
      if (!isOptional) this.gaps.set(name, loaded.gap);
      return false;
    }
    this.#loaded.set(name, loaded);
    for (const path of loaded.files.keys()) this.set(`${FOLDER}${name}/${path}`, EMPTY);
    return true;
  }
}

/** The dependency that a file belongs to. */
export function findOwner(path: string | undefined): string | undefined {
  return path?.startsWith(FOLDER) ? packageOf(path.slice(FOLDER.length)) : undefined;
}

export function packageOf(specifier: string): string {
  return /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? specifier;
}

export function typesPackageOf(name: string): string {
  return `@types/${name.replace(/^@(.*)\//, "$1__")}`;
}
