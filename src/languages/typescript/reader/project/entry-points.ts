// What can be imported from a package, whether or not it has types.

import { flag, nonEmpty } from "../../../../model/facts.ts";
import { byText } from "../../../../model/order.ts";
import type { Files } from "../../../../model/release.ts";
import type { Packaging } from "../../../../model/snapshot.ts";
import { skimText } from "../../../../system/text.ts";
import type { TypeScriptSymbol } from "../../model.ts";
import { isJavaScript, moduleId } from "../../semantics/module-path.ts";
import { type EntryPoint, listSubpaths } from "../manifest.ts";
import { listFormats } from "./formats.ts";

const MOST_EXAMPLES = 12;
/** What nobody imports from an installed package. */
const NO_MODULE =
  /(^|\/)(\.|_|(tests?|examples?|docs?|bin|scripts|bench\w*|node_modules)\/)|\.(min|test|spec|config|umd)\.\w+$|^(gulp|grunt)file/i;

export function describeEntryPoints(
  files: Files,
  fields: Record<string, unknown>,
  name: string,
  entryPoints: EntryPoint[],
): Pick<Packaging, "subpaths" | "deepImports"> {
  if (fields.exports === undefined || fields.exports === null) {
    const mains = [fields.main, fields.module, fields.browser, ...entryPoints.map(({ code }) => code)].map((one) =>
      String(one).replace(/^\.\//, ""),
    );
    const modules = [...files.keys()].filter(
      (path) => isJavaScript(path) && !NO_MODULE.test(path) && !mains.includes(path) && !/^index\.\w+$/.test(path),
    );
    const examples = modules.sort((a, b) => a.length - b.length || byText(a, b)).slice(0, MOST_EXAMPLES);
    return { deepImports: nonEmpty(examples.map((path) => `${name}/${path.replace(/\.js$/, "")}`)) };
  }
  const offered = Object.entries(listSubpaths(fields.exports)).filter(([, target]) => target !== null);
  const subpaths = offered.map(([key]) => {
    // A key that ends in a slash is the old spelling of a pattern.
    const specifier = name + key.slice(1).replace(/\/$/, "/*");
    return {
      specifier,
      namespace: moduleId(specifier),
      ...(flag(listFormats(files, fields, key)?.includes("commonjs")) && { commonjs: true as const }),
    };
  });
  return { subpaths: subpaths.sort((a, b) => byText(a.specifier, b.specifier)) };
}

/** A search of the text, so that no code is parsed. It is silent where the file passes on names from others. */
export function listUnshipped(
  files: Files,
  entryPoints: EntryPoint[],
  name: string,
  symbols: Map<string, TypeScriptSymbol>,
): string[] | undefined {
  const main = entryPoints.find(({ subpath }) => subpath === "");
  if (!main?.file || !main.code) return undefined;
  const text = skimText(files.get(main.code) ?? new Uint8Array());
  if (
    /export\s*\*|exportStar|reExport|module\.exports\s*=(?!\s*(\{|__toCommonJS))|Object\.(keys|assign)\(|\.\.\.require/.test(
      text,
    ) ||
    !/\bexports?\b/.test(text)
  )
    return undefined;
  const lacking = [...symbols.values()].filter(
    ({ id, name: own, kind, typeOnly, unexported }) =>
      id === `${moduleId(name)}.${own}` &&
      /^(function|class|constant)$/.test(kind) &&
      /^(?!default$)[\w$]+$/.test(own) &&
      !unexported &&
      !typeOnly?.includes(id) &&
      !text.includes(own),
  );
  return nonEmpty(lacking.map((symbol) => symbol.name).sort(byText));
}
