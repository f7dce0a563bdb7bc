import { isMapping } from "../../../model/mapping.ts";
import { decodePercent, skimText } from "../../../system/text.ts";
import { addressFrom, buildAddress, fileAt, isUrl } from "./addresses.ts";
import type { Library } from "./documents.ts";
import { DATA, HOLDS_NAMES, type Json, objectAt } from "./json.ts";
import { isSchemaFile } from "./parse.ts";

/** A value, and the file whose references it is read by. */
export interface Located<T = unknown> {
  node: T;
  file: string;
}

export interface Resolver {
  /** What `from.node.$ref` names. One that leads nowhere is warned of, once. */
  target(from: Located<Json>): (Located & { pointer: string[] }) | undefined;
  /** Follows references to anything but a schema: a parameter, a response. Keys beside a `$ref` win. */
  followed(from: Located): Located<Json>;
  /** The files that a file's references have led to so far, directly or not. */
  filesUsedBy(file: string): Set<string>;
}

interface Names {
  /** An `$id`, or an anchor after its base and a `#`. */
  nodes: Map<string, Located>;
  /** The base of each node with a `$ref`, where an `$id` sets one. */
  bases: Map<Json, string>;
}

export function buildResolver(library: Library): Resolver {
  const warned = new Set<string>();
  const names = namesIn(library);
  const uses = new Map<string, Set<string>>();

  function rootAt(written: string, { node, file }: Located<Json>): Located | undefined {
    const named = names.nodes.get(addressFrom(names.bases.get(node) ?? buildAddress(file), written));
    if (named) return named;
    const path = fileAt(addressFrom(buildAddress(file), written));
    return library.files.has(path) ? { node: library.parsed(path)[0], file: path } : undefined;
  }

  function target(from: Located<Json>): ReturnType<Resolver["target"]> {
    const ref = String(from.node.$ref);
    const [written = "", fragment = ""] = ref.split("#");
    const root = rootAt(written, from);
    const isAnchor = /^[^/]/.test(fragment);
    const pointer = (isAnchor ? [fragment] : decodePercent(fragment).split("/").slice(1).filter(Boolean)).map((step) =>
      step.replaceAll("~1", "/").replaceAll("~0", "~"),
    );
    const node = isAnchor ? names.nodes.get(`${root?.file}#${fragment}`)?.node : pointer.reduce(child, root?.node);
    if (root && node !== undefined && node !== null) {
      uses.set(from.file, (uses.get(from.file) ?? new Set<string>()).add(root.file));
      return { node, file: root.file, pointer };
    }
    const outside = !root && (isUrl(written) || /^(\.\.)?\//.test(addressFrom(buildAddress(from.file), written)));
    if (!warned.has(ref)) {
      const cause = outside ? 'lies outside the source (see "references" in the config)' : "leads nowhere";
      library.warnings.push(`${locateText(library, from.file, ref)}: ${ref} ${cause}, so what it names is unknown.`);
    }
    warned.add(ref);
    return undefined;
  }

  function followed(from: Located, depth = 0): Located<Json> {
    const own = { node: objectAt(from.node), file: from.file };
    const next = typeof own.node.$ref === "string" && depth < 50 ? target(own) : undefined;
    if (!next) return own;
    const [{ $ref: _, ...beside }, end] = [own.node, followed(next, depth + 1)];
    return { node: { ...end.node, ...beside }, file: end.file };
  }

  function filesUsedBy(file: string): Set<string> {
    const files = new Set([file]);
    for (const one of files) for (const used of uses.get(one) ?? []) files.add(used);
    return files;
  }

  return { target, followed, filesUsedBy };
}

/** The file, and the first line of it that holds the text. */
export function locateText({ files }: Library, file: string, text: string): string {
  const source = skimText(files.get(file) ?? new Uint8Array());
  const offset = source.indexOf(text);
  return offset < 0 ? file : `${file}:${source.slice(0, offset).split("\n").length}`;
}

function child(node: unknown, step: string): unknown {
  return typeof node === "object" && node !== null && Object.hasOwn(node, step) ? (node as Json)[step] : undefined;
}

function namesIn(library: Library): Names {
  const names: Names = { nodes: new Map(), bases: new Map() };
  if (library.language !== "jsonschema" && library.language !== "openapi") return names;
  const visit = (node: unknown, file: string, outer: string | undefined, key = ""): void => {
    if (typeof node !== "object" || node === null) return;
    let base = outer;
    if (isMapping(node)) {
      const id = node.$id ?? (library.language === "jsonschema" ? node.id : undefined);
      const [address, fragment] = typeof id === "string" ? id.split("#") : [];
      if (address) {
        base = addressFrom(outer ?? buildAddress(file), address);
        if (!names.nodes.has(base)) names.nodes.set(base, { node, file });
      }
      for (const anchor of [fragment, node.$anchor, node.$dynamicAnchor])
        if (anchor && typeof anchor === "string") names.nodes.set(`${file}#${anchor}`, { node, file });
      if (base && node.$ref) names.bases.set(node, base);
    }
    const holdsNames = HOLDS_NAMES.test(key);
    for (const [name, inner] of Object.entries(node))
      if (holdsNames || !DATA.has(name)) visit(inner, file, base, holdsNames ? "" : name);
  };
  const listed = new Set(library.documents.map(({ file }) => file));
  for (const { root, file } of library.documents) visit(root, file, undefined);
  for (const file of library.files.keys()) {
    if (
      listed.has(file) ||
      library.gaps.some((gap) => gap.file === file) ||
      !isSchemaFile(file) ||
      library.warnings.some((line) => line.startsWith(`left out ${file}:`))
    )
      continue;
    visit(library.parsed(file)[0], file, undefined);
  }
  // Two files may carry one `$id` by mistake; a reference within a file must then still stay in it.
  for (const [node, base] of names.bases) {
    const owner = names.nodes.get(base);
    const isRoot = library.documents.some(({ root }) => root === owner?.node);
    if (isRoot && String(node.$ref).startsWith("#")) names.bases.delete(node);
  }
  return names;
}
