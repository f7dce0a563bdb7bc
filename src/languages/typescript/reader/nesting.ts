// The parser is native code that recurses without a limit, and so would take the process down with it.
import { DEEPEST } from "../../../model/limits.ts";

interface Level {
  closer: string;
  /** How deep it starts. */
  depth: number;
  /** Operators whose right side runs to the end of the statement or item: `=>`, `?`, `else`. */
  loose: number;
  /** Those whose operand ends at a `|`: `.`, `[]`, `keyof`, `+`. */
  tight: number;
}

const TOKEN = /\/[/*]|=>|\?\s?:|[\p{ID_Continue}$]+|\S/gu;
const STRING = /["'\n]|\\[\s\S]/g;
const TEMPLATE = /`|\$\{|\\[\s\S]/g;
const PATTERN = /(?:[^\n/\\[]|\\.|\[(?:[^\n\]\\]|\\.){0,500}\]){1,500}\//y;
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}", "<": ">" };
const LOOSE = new Set(["=>", "?", "=", "if", "for", "while", "do", "return"]);
const TIGHT = new Set([..."([.+-*/%^~!", "keyof", "readonly", "typeof", "void", "new", "await", "as", "infer"]);
const DECLARES = new Set(["type", "enum", "const", "let", "var", "function", "class"]);
const STARTS_OPERAND = /^[\p{ID_Continue}$"']/u;
const JOINING = /^(?:extends|else|keyof|readonly|typeof|new|await|as|infer)$/;

/** Whether a file nests past the limit. It is judged from the tokens, and errs on the deep side. */
export function nestsTooDeep(text: string): boolean {
  const levels: Level[] = [];
  let level: Level = { closer: "", depth: 0, loose: 0, tight: 0 };
  let [previous, end] = [";", 0];
  let isInAlias = false;
  const open = (closer: string): void => {
    levels.push(level);
    level = { closer, depth: level.depth + level.loose + Math.max(level.tight, 1), loose: 0, tight: 0 };
  };
  const close = (): void => {
    level = levels.pop() ?? level;
  };
  const skip = (pattern: RegExp, isEnd: (mark: string) => boolean): string | undefined => {
    pattern.lastIndex = end;
    let mark = pattern.exec(text)?.[0];
    while (mark && !isEnd(mark)) mark = pattern.exec(text)?.[0];
    end = mark ? pattern.lastIndex : text.length;
    return mark;
  };
  for (;;) {
    TOKEN.lastIndex = end;
    const found = TOKEN.exec(text);
    if (!found) return false;
    const [token] = found;
    // Without semicolons, a statement ends where one operand follows a block, or another on a new line.
    if (level.loose + level.tight > 0 && endsOperand(previous) && STARTS_OPERAND.test(token)) {
      if ((previous === "}" || text.slice(end, found.index).includes("\n")) && !/^(?:extends|else|as)$/.test(token))
        level.loose = level.tight = 0;
    }
    end = TOKEN.lastIndex;
    if (token === "//" || token === "/*") {
      const stop = text.indexOf(token === "//" ? "\n" : "*/", end);
      end = stop < 0 ? text.length : stop + (token === "//" ? 0 : 2);
      continue;
    }
    if (LOOSE.has(token)) level.loose++;
    else if (TIGHT.has(token)) level.tight++;
    if (DECLARES.has(token)) isInAlias = token === "type";
    // A union is a flat list, but `a | b` in a value nests. Either may be here, so it counts for little.
    if ((token === "|" || token === "&") && level.loose > 0 && !isInAlias) level.loose += 0.1;
    // A `<` that compared two values has no end of its own.
    if (";)]}".includes(token)) while (level.closer === ">") close();
    if (token === ";" || token === ",") level.loose = level.tight = 0;
    else if ("|&:?".includes(token)) level.tight = 0;
    else if (token === '"' || token === "'") skip(STRING, (mark) => mark === token || mark === "\n");
    else if (token === "`" || (token === "}" && level.closer === "`")) {
      if (token === "}") close();
      if (skip(TEMPLATE, (mark) => mark[0] !== "\\") === "${") open("`");
    } else if (token === "/" && !endsOperand(previous) && previous !== "<") {
      PATTERN.lastIndex = end;
      if (PATTERN.test(text)) end = PATTERN.lastIndex;
    } else if (token === level.closer) close();
    else if (token.length === 1 && CLOSERS[token]) open(CLOSERS[token]);
    if (level.depth + level.loose + level.tight > DEEPEST.brackets) return true;
    previous = token;
  }
}

function endsOperand(token: string): boolean {
  return ")]}>`".includes(token) || (STARTS_OPERAND.test(token) && !JOINING.test(token));
}
