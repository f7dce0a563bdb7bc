// Logical lines of Python from a run of lines that may begin and end anywhere. A parser cannot do this part: it has
// to be told whether the run starts in code, in a string or between brackets.
import { nesting, stripLine, tokenize } from "../lexer.ts";

export interface Logical {
  text: string;
  /** The same without comments and the insides of strings. */
  bare: string;
  indent: number;
  blanksBefore: number;
  /** It began above the run, or goes on below it. */
  headless?: true;
  endless?: true;
}

const KEYWORDS =
  /\b(and|as|assert|async|await|case|class|def|del|elif|else|except|for|from|global|if|import|in|is|lambda|match|nonlocal|not|or|raise|return|type|while|with|yield)\b/g;
export const STRING = /^[rRuU]?("""|'''|""$)/;
const STATEMENT =
  /^(@[\w.]+|(async )?def \w+ ?[([]|class \w+ ?[(:[]|from [\w.]+ import |import [\w.]+|return\b|raise \w)/;

export function isProse(bare: string): boolean {
  return /\b\d*[A-Za-z_]\w* +[A-Za-z_]|^(:\w|\.\. |>>>|[-*] \w|\d+\. )|[`$?]|\w\.$|["'](?<!"")(?!")/.test(
    bare.replace(/"""|'''|""/g, "0").replace(KEYWORDS, "+"),
  );
}

export function logicalLines(lines: string[], quoteAtStart = ""): Logical[] {
  const found: Logical[] = [];
  let quote = quoteAtStart;
  let [depth, blanks] = [0, 0];
  let open: Logical | undefined;
  for (const line of lines) {
    if (!open && /^\s*$/.test(line)) blanks++;
    if (!open && !quote && /^\s*(#|$)/.test(line)) continue;
    // An unclosed bracket, where a line was misread, must not swallow the definitions after it.
    if (open && !quote && /^\s*((async )?def \w+\(|class \w+[(:])/.test(line)) {
      found.push({ ...open, endless: true });
      [open, depth] = [undefined, 0];
    }
    const startsInString = !open && quote !== "";
    const stripped = stripLine(line, quote);
    const bare = (startsInString ? '"""' : "") + stripped.code;
    quote = stripped.open;
    if (open) {
      // Only appending is quick enough for a literal of many thousand lines.
      open.text += `\n${line}`;
      if (bare.trim()) open.bare += (open.bare && " ") + bare.trim();
    } else {
      const indent = indentOf(startsInString ? (lines.find((each) => each.trim()) ?? "") : line);
      open = { text: startsInString ? line : line.trimStart(), bare: bare.trim(), indent, blanksBefore: blanks };
      if (startsInString) open.headless = true;
      blanks = 0;
    }
    for (const char of bare) depth += nesting(char);
    if (depth < 0) {
      // All so far was the inside of a bracket that opened above.
      const inside: Logical[] = [...found.splice(found.findLastIndex(({ bare }) => STATEMENT.test(bare)) + 1), open];
      open = joined(inside);
      depth = 0;
    }
    if (!quote && depth === 0 && !bare.endsWith("\\")) {
      found.push(open);
      open = undefined;
    }
  }
  if (open) found.push({ ...open, endless: true });
  const isItems =
    found.length > 0 && found.every(({ bare, endless }) => bare.endsWith(",") || (endless && !STATEMENT.test(bare)));
  return isItems && found[0]?.bare.endsWith(",") ? [{ ...joined(found), endless: true }] : found;
}

function joined(parts: Logical[]): Logical {
  const all = (key: "text" | "bare", gap: string): string => parts.map((part) => part[key]).join(gap);
  return {
    text: all("text", "\n"),
    bare: all("bare", " "),
    indent: parts[0]?.indent ?? 0,
    blanksBefore: 0,
    headless: true,
  };
}

/** The quotes of the string that a run starts in: whichever reading takes less prose for code, and code for prose. */
export function quoteAtStart(sides: string[][], wasInString: boolean): string | undefined {
  const quote =
    sides.flat().some((line) => line.includes("'''")) && !sides.flat().some((line) => line.includes('"""'))
      ? "'''"
      : '"""';
  const cost = (start?: string): number => {
    let sum = 0;
    for (const lines of sides) {
      let inside = start !== undefined;
      let previous = "";
      for (const line of lines.map((each) => each.trim()).filter(Boolean)) {
        const quotes = line.split(quote).length - 1;
        if (quotes % 2) {
          const opens =
            (line.length > 4 && /^[rRuUfb]?["']|[=(] ?\w?["']{3}/.test(line)) ||
            (line === quote && /(\)|-> .*|^class \w+):$/.test(previous));
          const closes = line.length > 4 && line.endsWith(quote) && !opens;
          if (inside ? opens : closes) sum += 4;
          inside = !inside;
        } else if (!quotes && inside) {
          if (STATEMENT.test(line) && !isProse(bareOf(line))) sum += 2;
          else if (
            /^[\w.[\]"*]+(: [\w.]+[[,].*| ?= ?\S.*|\(.*\)|,)$|^(if|elif|for|with) .*:$|^\.\.\.$|^\)/.test(line) &&
            !isProse(bareOf(line))
          )
            sum += 1;
        } else if (!quotes && isProse(bareOf(line))) sum += 2;
        previous = line;
      }
    }
    return sum;
  };
  const [asCode, asString] = [cost(), cost(quote)];
  return asString < asCode || (asString === asCode && wasInString) ? quote : undefined;
}

/** Unlike `stripLine`, this is for what may be prose, where an apostrophe opens no string. */
function bareOf(line: string): string {
  return line
    .replace(/\b[rbfu]{1,2}(?=["'])/gi, "")
    .replace(/"(?:[^"\\]|\\.)*"|(?<!\w)'(?:[^'\\]|\\.)*'/g, '""')
    .replace(/#.*/, "")
    .trim();
}

export function indentOf(line: string): number {
  return (/^[ \t]*/.exec(line)?.[0] ?? "").replaceAll("\t", "    ").length;
}

/** Splits a parameter list at its own commas. `rest` is what follows its closing bracket, if that is there. */
export function splitParameters(text: string): { parameters: string[]; rest?: string } {
  const parameters: string[] = [];
  let [current, depth, end] = ["", 0, 0];
  for (const token of tokenize(text)) {
    end += token.length;
    if (token[0] === "#") continue;
    depth += nesting(token);
    if (depth < 0 && !/^\)\s*(->|:)/.test(text.slice(end - 1, end + 39))) {
      // The end of a parameter that began above.
      [parameters.length, current, depth] = [0, "?", 0];
    } else if (depth < 0 || (token === "," && depth === 0)) {
      if (/^\s*([*/]\s*$|\*{0,2}[\p{L}_][\p{L}\p{N}_]*\s*($|[:=]))/u.test(current)) parameters.push(current.trim());
      current = "";
      if (depth < 0) return { parameters, rest: text.slice(end) };
    } else current += token;
  }
  return { parameters };
}
