import { load } from "js-yaml";
import { type Context, warn } from "./context.ts";
import { dedent, joinLines, type Line } from "./lines.ts";

/** Reads front matter or options. What is no mapping is a warning. */
export function parseMapping(lines: readonly Line[], context: Context): Record<string, unknown> {
  const [first] = lines;
  if (!first) return {};
  try {
    const value = load(joinLines(dedent(lines))) ?? {};
    if (typeof value === "object" && !Array.isArray(value)) return { ...value };
    warn(context, first, "These settings are left out: write them as `name: value`.");
  } catch (error) {
    const { reason, mark } = error as { reason?: string; mark?: { line: number } };
    warn(context, lines[mark?.line ?? 0] ?? first, `These settings are left out, as they are not YAML: ${reason}.`);
  }
  return {};
}
