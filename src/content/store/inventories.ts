// Sphinx's `objects.inv`, version 2: other projects', which ingest stores, and the one that a site offers.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { Problem } from "../../model/problem.ts";
import { writeAtomically } from "../../system/write.ts";

export interface InventoryItem {
  name: string;
  /** Such as `py:class` or `std:label`. */
  role: string;
  /** From the root of its site. */
  path: string;
  title?: string;
}

const FOLDER = "+inventories";
const HEAD = /^# Sphinx inventory version 2\r?\n.*\n.*\n.*zlib.*\n/;

export function parseInventory(bytes: Uint8Array, shown: string): InventoryItem[] {
  const head = HEAD.exec(strFromU8(bytes.subarray(0, 2000), true))?.[0];
  try {
    return strFromU8(unzlibSync(bytes.subarray(head?.length ?? bytes.length)))
      .split("\n")
      .flatMap((line) => {
        const [, name, role = "", path = "", title] = /^(.+?) (\S+:\S+) -?\d+ (\S*) (.*)$/.exec(line) ?? [];
        return name
          ? { name, role, path: path.replace(/\$$/, () => name), title: title === "-" ? undefined : title }
          : [];
      });
  } catch {
    throw new Problem(
      `${shown} is no inventory of Sphinx.`,
      "Give the address of docs that have an objects.inv, and ingest again.",
    );
  }
}

export function formatInventory(project: string, version: string, items: InventoryItem[]): Uint8Array {
  const oneLine = (text: string): string => text.replace(/\s+/g, " ");
  const head = `# Sphinx inventory version 2\n# Project: ${oneLine(project)}\n# Version: ${version}\n# The remainder of this file is compressed using zlib.\n`;
  const lines = items.map(
    ({ name, role, path, title }) =>
      `${oneLine(name)} ${role} ${role.startsWith("std:") ? -1 : 1} ${path} ${oneLine(title || "-")}\n`,
  );
  return Buffer.concat([strToU8(head), zlibSync(strToU8(lines.join("")))]);
}

export function keepInventory(content: string, name: string, bytes: Uint8Array): void {
  writeAtomically(join(content, FOLDER, `${name}.inv`), bytes);
}

export function loadInventory(content: string, name: string): InventoryItem[] | undefined {
  const path = join(content, FOLDER, `${name}.inv`);
  return existsSync(path) ? parseInventory(readFileSync(path), path) : undefined;
}
