// The user's modules, read as imports ask for them.
import { existsSync, readFileSync, statSync } from "node:fs";
import { memoized } from "../model/memoized.ts";
import type { Snapshot } from "../model/snapshot.ts";
import { skimText } from "../system/text.ts";
import { startDraft } from "./draft.ts";
import type { Module } from "./form.ts";
import type { Code, ModuleResolver, Usage } from "./frontend.ts";

export interface Project extends Partial<ModuleResolver> {
  /** Those of the search. */
  files: string[];
  /** What goes wrong in reading it is the module's `fault`. */
  moduleAt(file: string): Module;
}

export async function loadProject(usage: Usage, api: Snapshot, files: string[], read = readSource): Promise<Project> {
  const parse = await usage.loadParser(api);
  const isFile = memoized((path) => existsSync(path) && statSync(path).isFile());
  const resolver = usage.modules?.buildResolver(files, isFile);
  const imports = memoized((folder) => memoized((specifier) => resolver?.resolve(folder, specifier)));
  const moduleAt = memoized((file): Module => {
    try {
      const { text, fault } = findCode(usage, file, read(file));
      const module = parse(file, text);
      return fault ? { ...module, fault: { line: 1, message: fault } } : module;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (!code && !(error instanceof RangeError)) throw error;
      const message = code ? `this cannot be read (${code})` : "this is nested too deeply";
      return { ...startDraft(file).module, fault: { line: 1, message } };
    }
  });
  return { ...resolver, files, moduleAt, resolve: (folder, specifier) => imports(folder)(specifier) };
}

export function findCode({ extractCode }: Usage, file: string, text: string): Code {
  return extractCode?.(file, text) ?? { text, locate: (offset) => offset };
}

export function readSource(file: string): string {
  return skimText(readFileSync(file));
}
