// The ids of a TypeScript package start with what users import from, in which `~` stands for a dot.
import { FOR_REQUIRE, firstPart, withoutCondition } from "../../../model/id.ts";

/** The name under which a module offers what it assigns with `export =`, besides `default`. */
export const REQUIRED = "export=";

/** What the name of an `export * from` another package starts with. The package follows. */
export const STAR = "* from ";

export { FOR_REQUIRE };

export function moduleId(specifier: string): string {
  return specifier.replaceAll(".", "~");
}

/** What users import from to reach an id. */
export function formatSpecifier(id: string): string {
  return withoutCondition(firstPart(id)).replaceAll("~", ".");
}

/** A text without the escapes of the ids in it. Strings are left alone, and so are ranges such as `~1.2`. */
export function displayId(text: string): string {
  return text.replace(/"(?:[^"\\]|\\.)*"|(?<=[\w-])~(?=\w)|(?<=\.)~(?=[\w$])/g, (found, at: number) =>
    found !== "~" ? found : text[at - 1] === "." ? "" : ".",
  );
}

export function isJavaScript(path: string | undefined): boolean {
  return /\.[cm]?jsx?$/.test(path ?? "");
}
