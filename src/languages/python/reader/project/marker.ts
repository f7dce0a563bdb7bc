import { distinct } from "../../../../model/order.ts";
import { packageSlug } from "../../../../model/package-name.ts";

type Marker =
  { kind: "and" | "or"; parts: Marker[] } | { kind: "test"; text: string } | { kind: "extra"; name: string };

export interface Use {
  extra?: string;
  condition?: string;
}

const TOKEN = /"[^"]*"|'[^']*'|[<>=!~]+|not\s+in\b|[\w.]+|\S/g;
const MIRRORED: Record<string, string> = { "<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!=" };
/** Far beyond any real marker, and low enough that nesting cannot exhaust the stack. */
const MOST_TOKENS = 1000;

/** The extras that a PEP 508 marker applies to, each with the rest of the marker in one spelling. */
export function parseMarkerUses(text: string): Use[] {
  const tokens = text.match(TOKEN) ?? [];
  if (tokens.length === 0) return [{}];
  const marker = tokens.length < MOST_TOKENS ? parse(tokens, "or") : undefined;
  if (!marker || tokens.length > 0) return [{ condition: text.trim() }];
  const always = spell(given(marker, undefined));
  return [undefined, ...distinct(extrasIn(marker))].flatMap((extra) => {
    const condition = spell(given(marker, extra));
    if (condition === false || (extra && condition === always)) return [];
    return [{ ...(extra && { extra }), ...(condition !== true && { condition }) }];
  });
}

/** Takes tokens off the front of the list. */
function parse(tokens: string[], kind: "and" | "or"): Marker | undefined {
  const parts: Marker[] = [];
  do {
    const part = kind === "or" ? parse(tokens, "and") : parseOperand(tokens);
    if (!part) return undefined;
    parts.push(part);
  } while (tokens[0] === kind && tokens.shift());
  return { kind, parts };
}

function parseOperand(tokens: string[]): Marker | undefined {
  if (tokens[0] === "(") {
    tokens.shift();
    const inner = parse(tokens, "or");
    return tokens.shift() === ")" ? inner : undefined;
  }
  const [left, operator, right] = tokens.splice(0, 3).map(spellToken);
  if (!left || !operator || !right) return undefined;
  const mirrored = left.startsWith('"') && MIRRORED[operator];
  return mirrored ? test(right, mirrored, left) : test(left, operator, right);
}

function spellToken(token: string): string {
  if (!/^["']/.test(token)) return token.replaceAll(".", "_").replace(/\s+/, " ");
  return token.slice(1, -1).includes('"') ? token : `"${token.slice(1, -1)}"`;
}

function test(left: string, operator: string, right: string): Marker {
  if (left === "extra" && operator === "==") return { kind: "extra", name: packageSlug(right) };
  // Some backends rewrite `python_version` to the full version, which means the same at a minor version's boundary.
  const minor = left === "python_full_version" && /^(?:<|>=)$/.test(operator) && /^"(\d+\.\d+)(?:\.0)?"$/.exec(right);
  return { kind: "test", text: minor ? `python_version ${operator} "${minor[1]}"` : `${left} ${operator} ${right}` };
}

function extrasIn(marker: Marker): string[] {
  return marker.kind === "extra" ? [marker.name] : marker.kind === "test" ? [] : marker.parts.flatMap(extrasIn);
}

/** What is left to decide once the extra is known, without needless nesting. */
function given(marker: Marker, extra: string | undefined): Marker | boolean {
  if (marker.kind === "extra") return marker.name === extra;
  if (marker.kind === "test") return marker;
  const decisive = marker.kind === "or";
  const results = marker.parts.map((part) => given(part, extra));
  if (results.includes(decisive)) return decisive;
  const parts = results.flatMap((part) =>
    typeof part === "boolean" ? [] : part.kind === marker.kind ? part.parts : part,
  );
  return parts.length > 1 ? { kind: marker.kind, parts } : (parts[0] ?? !decisive);
}

function spell(marker: Marker | boolean): string | boolean {
  if (typeof marker === "boolean") return marker;
  if (marker.kind === "test") return marker.text;
  if (marker.kind === "extra") return `extra == "${marker.name}"`;
  const parts = marker.parts.map((part) => ("parts" in part ? `(${spell(part)})` : spell(part)));
  return distinct(parts).sort().join(` ${marker.kind} `);
}
