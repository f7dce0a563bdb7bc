// Where a `$ref` leads. An address is a path from the release's folder, which may start with `../`, or a URL.

import { posix } from "node:path";
import { isMapping } from "../../../model/mapping.ts";
import type { Files } from "../../../model/release.ts";
import { decodePercent } from "../../../system/text.ts";
import { documentsIn } from "./documents.ts";
import { isSchemaFile } from "./parse.ts";

export function isUrl(address: string): boolean {
  return /^[a-z][a-z\d+.-]*:/i.test(address);
}

/** `written` has no fragment. */
export function addressFrom(base: string, written: string): string {
  if (written === "") return base;
  if (isUrl(written)) return written;
  if (isUrl(base)) return URL.canParse(written, base) ? new URL(written, base).href : written;
  const path = decodePercent(written).replaceAll("\\", "/");
  return path.startsWith("/") ? path : posix.join(posix.dirname(base), path);
}

/** Files from outside are kept with the release, under paths that stay inside it. */
export function fileAt(address: string): string {
  if (isUrl(address)) return `+remote/${address.replace("://", "/")}`;
  return address.replace(/^(\.\.\/)+/, (ups) => "+parent/".repeat(ups.length / 3));
}

export function buildAddress(file: string): string {
  if (file.startsWith("+remote/")) return file.replace(/^\+remote\/(\w+)\//, "$1://");
  return file.replace(/^(\+parent\/)+/, (ups) => "../".repeat(ups.length / 8));
}

/** Adds the files that these refer to, and so on, as far as `load` gives them. */
export async function withReferenced(
  files: Files,
  load: (address: string) => Promise<Uint8Array | undefined>,
): Promise<Files> {
  const all = new Map(files);
  const tried = new Set<string>();
  for (const [file, bytes] of all) {
    if (files.has(file) && !isSchemaFile(file)) continue;
    for (const written of collectReferences(file, bytes)) {
      const address = addressFrom(buildAddress(file), written);
      if (all.has(fileAt(address)) || tried.has(address) || !(isUrl(address) || isSchemaFile(address))) continue;
      tried.add(address);
      const loaded = await load(address);
      if (loaded) all.set(fileAt(address), loaded);
    }
  }
  return all;
}

function collectReferences(file: string, bytes: Uint8Array): Set<string> {
  const found = new Set<string>();
  const visit = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    if (isMapping(value) && typeof value.$ref === "string") found.add(value.$ref.split("#")[0] ?? "");
    Object.values(value).forEach(visit);
  };
  try {
    visit(documentsIn(bytes, file));
  } catch {
    // The reader reports a broken file, under its right name.
  }
  return found;
}
