import { distance } from "fastest-levenshtein";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import * as z from "zod";
import { toDotPath } from "zod/v4/core";
import { Problem } from "../model/problem.ts";
import { CONFIG_FILE } from "./schema.ts";

type Path = PropertyKey[];

interface Fault {
  path: Path;
  message: string;
  hint: string;
}

const KINDS: Record<string, string> = {
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "a mapping of keys to values",
  record: "a mapping of keys to values",
};

/** To YAML, the fingerprint `012345678e90` and the version `1.10` are numbers. */
const AS_WRITTEN = ["id", "release"];

/** Reads a config's text. A problem names the file, line and key of the first fault. */
export function parseConfig(text: string, file: string): z.infer<typeof CONFIG_FILE> {
  const lineCounter = new LineCounter();
  // Text copied from a web page has no-break spaces, which YAML does not take for spaces.
  const spaced = text.replace(/^[ \u00a0-]+|:\u00a0/gm, (gap) => gap.replaceAll("\u00a0", " "));
  const document = parseDocument(spaced, { lineCounter, prettyErrors: false, merge: true });
  const problem = (offset: number, message: string, hint: string): Problem =>
    new Problem(`${file}:${lineCounter.linePos(offset).line}: ${message.replace(/\.$/, "")}.`, hint);

  const [error] = document.errors;
  if (error) {
    const message = error.code === "MULTIPLE_DOCS" ? "a second YAML document starts here" : error.message;
    throw problem(
      error.pos[0],
      message,
      "Correct the YAML. Indent with spaces, and quote text that holds `: ` or `#`, or starts with `@`.",
    );
  }
  visit(document, {
    // A key with nothing after it, as when all its lines are commented out, counts as absent.
    Pair(_, { key, value }) {
      if (isScalar(key) && AS_WRITTEN.includes(String(key.value))) keepSpelling(value);
      if (!isScalar(value) || value.value !== null) return undefined;
      // To YAML, the value in `color: #0a7d55` is a comment.
      const digits = isScalar(key) && /^colou?r$/.test(String(key.value)) && /^\w+/.exec(value.comment ?? "")?.[0];
      if (!digits) return visit.REMOVE;
      value.value = `#${digits}`;
      return undefined;
    },
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      throw problem(alias.range?.[0] ?? 0, `*${alias.source} names no anchor`, "Quote text that starts with `*`.");
    },
  });
  let value: unknown;
  try {
    value = document.toJS() ?? {};
  } catch (cause) {
    throw problem(0, cause instanceof Error ? cause.message : String(cause), "Use fewer anchors and aliases.");
  }

  const result = CONFIG_FILE.safeParse(value);
  if (result.success) return result.data;
  // A misspelt key is the likely cause of whatever else is wrong.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (!issue) throw result.error;
  const { path, message, hint } = describeFault(issue);
  throw problem(findOffset(document, path), message, hint);
}

function keepSpelling(node: unknown): void {
  if (isSeq(node)) node.items.forEach(keepSpelling);
  else if (isScalar(node) && typeof node.value === "number") node.value = node.source;
}

function describeFault(issue: z.core.$ZodIssue): Fault {
  const { path } = issue;
  const subject = path.length > 0 ? toDotPath(path) : "the config";
  const keys = keysAt(path);
  const choices = keys.length > 0 ? `The keys here are ${keys.join(", ")}.` : "Correct the value, or remove the key.";
  if (issue.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    if (subject === "check.rules") {
      const [nearest] = byLikeness(key, keys);
      const hint = `The nearest is "${nearest}". \`changebook check\` names the rules of each break, and a site lists them all at /rules/.`;
      return { path: [...path, key], message: `unknown rule "${key}" in ${subject}`, hint };
    }
    const message = `unknown key "${key}"${path.length > 0 ? ` in ${subject}` : ""}`;
    return { path: [...path, key], message, hint: suggestion(key, keys) ?? choices };
  }
  if (path[0] === "twins") {
    const message = `${subject} ${issue.code === "invalid_type" ? `must be ${KINDS[issue.expected]}` : issue.code === "custom" ? issue.message : "is empty"}`;
    return { path, message, hint: 'Write each group once, on a line of its own: - [shop, "@acme/shop"]' };
  }
  if (path[1] === "accept" && path.length > 2) {
    const message = `${subject} ${issue.code === "invalid_type" && path.length === 3 ? `must be ${KINDS.object}` : issue.message}`;
    return { path, message, hint: "`changebook check` prints the lines that accept each break. Add a reason to them." };
  }
  if (issue.code === "invalid_type") {
    const hints: Record<string, string> = {
      string: "Give one value, in quotes if it looks like a number or holds `: `.",
      array: 'Put each item on a line of its own, after "- ".',
    };
    return { path, message: `${subject} must be ${KINDS[issue.expected]}`, hint: hints[issue.expected] ?? choices };
  }
  return { path, message: `${subject} ${issue.code === "too_small" ? "is empty" : issue.message}`, hint: choices };
}

/** The key that was probably meant: one spelt nearly the same, or the same one in another place. */
function suggestion(key: string, keys: string[]): string | undefined {
  const [nearest] = byLikeness(key, keys);
  const home = [[], ["site"], ["check"], ["docs"], ["packages", 0]].find((path) => keysAt(path).includes(key));
  if (home) return home.length === 0 ? "It belongs at the top level." : `It belongs under "${home[0]}".`;
  return nearest && gapBetween(key, nearest) <= Math.max(2, key.length / 3) ? `Did you mean "${nearest}"?` : undefined;
}

function byLikeness(key: string, keys: string[]): string[] {
  return keys.toSorted((a, b) => gapBetween(key, a) - gapBetween(key, b));
}

function gapBetween(a: string, b: string): number {
  return distance(a.toLowerCase(), b.toLowerCase());
}

function keysAt(path: Path): string[] {
  let schema: unknown = CONFIG_FILE;
  for (const step of path) {
    const child =
      schema instanceof z.ZodArray ? schema.element : schema instanceof z.ZodObject && schema.shape[String(step)];
    schema = child instanceof z.ZodOptional ? child.unwrap() : child;
  }
  return schema instanceof z.ZodObject ? Object.keys(schema.shape).filter((key) => key !== "$schema") : [];
}

/** Where the key or item at a path starts, or failing that the nearest one that encloses it. */
function findOffset(document: Document, path: Path): number {
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length > 0 ? findOffset(document, path.slice(0, -1)) : (document.contents?.range?.[0] ?? 0);
}
