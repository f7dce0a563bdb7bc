import { isMap, parseDocument } from "yaml";
import { Problem } from "../../model/problem.ts";

export interface FrontMatter {
  title?: string;
  order?: number;
  /** The rest, with blank lines in place of the front matter, so that lines keep their numbers. */
  body: string;
}

/** A block that does not begin with a key is text between two rules. */
const BLOCK = /^(\s*---[ \t]*\n)((?:\s*#.*\n)*\s*["']?[\w-]+["']?\s*:[\s\S]*?\n|\s*)(?:---|\.\.\.)[ \t]*(?:\n|$)/;

/** Keys other than ours are left to the other tools that read the file. */
export function parseFrontMatter(text: string, file: string): FrontMatter {
  const [block, opening = "", yaml = ""] = BLOCK.exec(text) ?? [];
  if (block === undefined) return { body: text };
  const problem = (offset: number, message: string, hint: string): Problem =>
    new Problem(`${file}:${text.slice(0, opening.length + offset).split("\n").length}: ${message}.`, hint);

  // Every value is read as text, so that `title: 1.10` keeps its zero.
  const document = parseDocument(yaml.replaceAll("\u00a0", " "), { schema: "failsafe", prettyErrors: false });
  const [error] = document.errors;
  if (error) {
    const hint = "Correct the YAML between the --- lines. Quote a title that holds `: ` or starts with a backtick.";
    throw problem(error.pos[0], `the front matter cannot be read: ${error.message}`, hint);
  }
  const pairs = isMap(document.contents) ? document.contents.items : [];
  const read = (key: string, fits: (value: string) => boolean, kind: string, example: string): string | undefined => {
    const pair = pairs.find((one) => String(one.key).toLowerCase() === key);
    const value: unknown = pair?.value?.toJSON() ?? "";
    if (typeof value === "string" && fits(value)) return value.trim() || undefined;
    throw problem(pair?.key.range[0] ?? 0, `"${key}" must be ${kind}`, `Write it as in \`${key}: ${example}\`.`);
  };
  const order = read("order", (value) => Number.isFinite(Number(value)), "a number", "2");
  return {
    title: read("title", () => true, "text", '"Getting started"'),
    order: order === undefined ? undefined : Number(order),
    body: block.replace(/[^\n]/g, "") + text.slice(block.length),
  };
}
