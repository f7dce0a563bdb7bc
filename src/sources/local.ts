import { closeSync, openSync, readdirSync, readFileSync, readSync, type Stats, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { languageOfRegistry } from "../languages/index.ts";
import { byText } from "../model/order.ts";
import { Problem } from "../model/problem.ts";
import { sha256 } from "../system/hash.ts";
import { openArchive } from "./archive/index.ts";
import { archiveKind, HEAD_LENGTH } from "./archive/kind.ts";
import { holdsOnDisk, nearbyOnDisk, openFolder } from "./folder.ts";
import { findProjectLanguage, isIdentifier, isPackage, isProjectPart } from "./layout.ts";
import { checkArchiveSize } from "./limits.ts";
import { locate } from "./location.ts";
import { isArchiveName, parseWheelName, splitVersion, versionOfArchive } from "./names.ts";
import { isSchemaName, splitSchemaName, steadyName } from "./schema-file.ts";
import type { ListedRelease, SourceOptions } from "./source.ts";

const SOURCES =
  "A source is a wheel, an sdist, an npm tarball, a schema, a folder, pypi:NAME@VERSION, npm:NAME@VERSION or git:REPO@REF.";

interface Child {
  name: string;
  isFolder: boolean;
}

/** The releases at a path: an archive, a folder that is one release, or a folder of releases. */
export function listLocalReleases(source: string, options: SourceOptions): ListedRelease[] {
  if (source === "") throw new Problem("A source is the empty text.", SOURCES);
  const path = locate(options.folder, source);
  const stats = readStats(path);
  if (!stats) {
    const isName = /^[\w-]+((@|[=<>~!]=?)\d.*)?$/.test(source.replace("==", "@"));
    const onNpm = /^@[\w.-]+\/[\w.-]+(@.+)?$/.test(source) && `For a package on npm, write npm:${source}.`;
    const hint = isName ? `For a package on the index, write pypi:${source} or npm:${source}.` : onNpm || SOURCES;
    throw new Problem(`${source}: there is no such file or folder.`, hint);
  }
  if (stats.isFile()) return [fileRelease(path, source, options)];
  if (!stats.isDirectory()) throw new Problem(`${source} is neither a file nor a folder.`, SOURCES);

  const releases = releasesIn(path);
  if (releases.length === 0) return [folderRelease(path, source, options)];
  return releases.map(({ name, isFolder }) =>
    (isFolder ? folderRelease : isSchemaName(name) ? schemaRelease : archiveRelease)(
      join(path, name),
      join(source, name),
      options,
    ),
  );
}

/** What a folder holds, unless it is itself one release. */
export function childrenToIngest(folder: string): Child[] {
  const holds = holdsOnDisk(folder);
  if (findProjectLanguage(holds) || isPackage(holds)) return [];
  const children = readdirSync(folder)
    .filter((name) => !name.startsWith("."))
    .sort(byText)
    .map((name) => ({ name, isFolder: readStats(join(folder, name))?.isDirectory() ?? false }));
  const isCode = ({ name }: { name: string }): boolean =>
    name === "src" || name.endsWith(".dist-info") || (isIdentifier(name) && isPackage(holdsOnDisk(join(folder, name))));
  return children.some(isCode) ? [] : children;
}

/** The archives, and the folders and schemas named as versions, in a folder. */
export function releasesIn(folder: string): Child[] {
  const children = childrenToIngest(folder);
  const isSchema = ({ name, isFolder }: Child): boolean => !isFolder && isSchemaName(name);
  const versionOf = (child: Child): ReturnType<typeof splitVersion> =>
    isSchema(child) ? splitSchemaName(child.name) : child.isFolder ? splitVersion(child.name) : undefined;
  const schemas = children.filter(isSchema);
  // The files of one release may carry versions too: `v1.yaml` beside `common.yaml`, or `a-1.0.json` and `b-2.1.json`.
  const arePartsOfOne =
    new Set(schemas.flatMap((child) => versionOf(child)?.prefix ?? [])).size > 1 ||
    (schemas.some((child) => !versionOf(child)) &&
      children.every((child) => !/[.-]/.test(versionOf(child)?.version ?? "")));
  return children.filter(
    (child) => (!child.isFolder && isArchiveName(child.name)) || (!arePartsOfOne && versionOf(child)),
  );
}

function fileRelease(path: string, origin: string, options: SourceOptions): ListedRelease {
  const head = readHead(path);
  if (isSchemaName(path) && !archiveKind(head)) return schemaRelease(path, origin);
  if (isArchiveName(path) || archiveKind(head) || head.length === 0) return archiveRelease(path, origin, options);
  if (isProjectPart(path)) {
    throw new Problem(`${origin} is a single file, not a release.`, "Give the folder that holds it.");
  }
  throw new Problem(
    `${origin} is not a zip or tar.gz archive.`,
    `${SOURCES} A patch or a diff page goes alone: changebook diff FILE.`,
  );
}

function archiveRelease(path: string, origin: string, options: SourceOptions): ListedRelease {
  const archive = basename(path);
  const read = (): Buffer => {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Problem(`${origin} is not a file.`, SOURCES);
    checkArchiveSize(origin, stats.size);
    return readFileSync(path);
  };
  return {
    origin,
    archive,
    name: parseWheelName(archive)?.name,
    language: parseWheelName(archive) && languageOfRegistry("pypi"),
    version: versionOfArchive(archive),
    fingerprint: () => `${sha256(read())} ${options.name}`,
    open: async () => openArchive(read(), origin, options.name),
  };
}

function schemaRelease(path: string, origin: string): ListedRelease {
  const name = basename(path);
  return {
    origin,
    version: (splitSchemaName(name) ?? splitVersion(basename(dirname(path))))?.version,
    async open() {
      const { size } = statSync(path);
      if (size === 0) throw new Problem(`${origin} is empty.`, "Get the schema again.");
      checkArchiveSize(origin, size);
      const files = new Map([[steadyName(name), readFileSync(path)]]);
      return { form: "folder", files, warnings: [], nearby: nearbyOnDisk(dirname(path)) };
    },
  };
}

function folderRelease(path: string, origin: string, options: SourceOptions): ListedRelease {
  const name = basename(path);
  // `v1` and `v2` are also common names for the packages of an API.
  const isImportName = isIdentifier(name) && isPackage(holdsOnDisk(path));
  return {
    origin,
    version: isImportName ? undefined : splitVersion(name)?.version,
    open: async () => openFolder(path, origin, options),
  };
}

function readStats(path: string): Stats | undefined {
  return statSync(path, { throwIfNoEntry: false });
}

function readHead(path: string): Buffer {
  const head = Buffer.alloc(HEAD_LENGTH);
  const file = openSync(path, "r");
  try {
    return head.subarray(0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}
