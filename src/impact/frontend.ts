// The front that reads the code of a package's users.

import { readFileSync } from "node:fs";
import { LANGUAGES } from "../languages/index.ts";
import { loadParser } from "../languages/python/reader/syntax/parser.ts";
import { pythonModule } from "../languages/python/usage/index.ts";
import { manifestModule } from "../languages/schema/usage/manifest.ts";
import { scriptModule } from "../languages/typescript/usage/index.ts";
import { Problem } from "../model/problem.ts";
import type { LanguageId, Snapshot } from "../model/snapshot.ts";
import { decodeText } from "../system/text.ts";
import { startDraft } from "./draft.ts";
import type { Module } from "./form.ts";

export interface Frontend {
  language: LanguageId;
  /** The names of its files, and what to call one. */
  files: RegExp;
  noun: string;
  /** It never throws: what goes wrong is the module's fault. */
  read(file: string): Module;
}

export async function loadFrontend({ language, symbols }: Snapshot): Promise<Frontend> {
  const frontend = (files: RegExp, noun: string, read: (file: string, text: string) => Module): Frontend => ({
    language,
    files,
    noun,
    read(file) {
      try {
        return read(file, decodeText(readFileSync(file)));
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (!code && !(error instanceof RangeError)) throw error;
        return {
          ...startDraft(file).module,
          fault: { line: 1, message: code ? `this cannot be read (${code})` : "this is nested too deeply" },
        };
      }
    },
  });
  if (language === "python") {
    const parser = await loadParser();
    return frontend(/\.py[iw]?$/i, "Python file", (file, text) => pythonModule(parser, file, text));
  }
  if (language === "typescript") {
    const { parseSync } = await import("oxc-parser");
    return frontend(/\.([cm]?[jt]s|[jt]sx)$/i, "TypeScript or JavaScript file", (file, text) =>
      scriptModule(parseSync, file, text),
    );
  }
  if (language === "crd") {
    const groups = new Set([...symbols.values()].flatMap(({ customResource }) => customResource?.group ?? []));
    // Most YAML and JSON in a project is no manifest of these, and its faults are no concern here.
    return frontend(/\.(ya?ml|json)$/i, "YAML or JSON file", (file, text) =>
      [...groups].some((group) => text.includes(group)) ? manifestModule(file, text) : startDraft(file).module,
    );
  }
  throw new Problem(
    `The releases are ${LANGUAGES[language].name}, and impact cannot tell which lines use that.`,
    "It follows Python packages, npm packages and Kubernetes CRDs. Give two releases of the SDK that your code imports, or use changebook diff.",
  );
}
