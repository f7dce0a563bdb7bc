// Parsing is the slow part of reading, and code repeats itself: from one release to the next, and in generated code
// from one class to the next. So each class and function is parsed alone, without its docstring, once for each text.
// What holds it is parsed with a `pass` in its place.
import type { Node, Parser } from "web-tree-sitter";
import { withoutIdleLines } from "./bodies.ts";
import { readDocstring } from "./definitions.ts";
import type { Source } from "./expression.ts";
import type { Line } from "./lines.ts";
import { stringValue } from "./literals.ts";
import type { Expression, Outline, Statement } from "./outline.ts";
import { withTree } from "./parser.ts";
import {
  findFirstStatement,
  isSetupAt,
  listSetupNames,
  readDefinition,
  readModuleBody,
  type StatementPlace,
} from "./statements.ts";

/** What was parsed already, by its text. */
export interface Parsed {
  definitions: Map<string, Statement>;
  expressions: Map<string, Expression>;
  docs: Map<string, string | undefined>;
}

/** The classes of one file, each with its place in the text, which is not kept. */
export type Classes = { start: number; end: number; statement: Statement }[];

interface Job {
  parser: Parser;
  text: string;
  lines: Line[];
  parsed: Parsed;
  /** The classes that the file had in the release before, by their texts. */
  earlier: Map<string, Statement>;
  classes: Classes;
  depth: number;
}

/** A definition, as indexes of lines: its first decorator, its `def` or `class`, and the line after it. */
interface Piece {
  from: number;
  header: number;
  to: number;
  isClass: boolean;
  name: string;
}

const HEADER = /(?:async[ \t]+)?(def|class)[ \t]+([^\s(:[]+)/y;
const MAX_DEPTH = 20;

/** Nothing where any piece has an error: the file must then be parsed whole, which tells where and how bad it is. */
export function outlineInPieces(
  parser: Parser,
  { text, lines }: { text: string; lines: Line[] },
  parsed: Parsed,
  old?: { text: string; classes: Classes },
): { outline: Outline; classes: Classes } | undefined {
  const earlier = new Map(old?.classes.map(({ start, end, statement }) => [old.text.slice(start, end), statement]));
  const job: Job = { parser, text, lines, parsed, earlier, classes: [], depth: 0 };
  const source = hollowed(job, { start: 0, from: 0, to: lines.length });
  const outline =
    source &&
    parse(job, { ...source, whole: text }, (root, source) => ({
      docs: readDocstring(findFirstStatement(root), source),
      body: readModuleBody(root, source),
    }));
  return outline && { outline, classes: job.classes };
}

/** The text from `start` to the end of a run of lines, without the definitions and docstrings among those lines. */
function hollowed(job: Job, run: { start: number; from: number; to: number }, className?: string): Source | undefined {
  const pieces = piecesIn(job, run.from, run.to);
  const place: StatementPlace = className
    ? { kind: "class", setup: findSetupNames(job, className, pieces) }
    : { kind: "module" };
  const [statements, docs] = [new Map<number, Statement[]>(), new Map<number, string | undefined>()];
  let [text, copied] = ["", run.start];
  let neighbours: Statement[] | undefined;
  for (let index = run.from; index < run.to; index++) {
    const [line, piece] = [lineAt(job, index), pieces.get(index)];
    if (!piece) neighbours = undefined;
    if (piece) {
      const statement = piece.isClass ? readClass(job, piece) : readFunction(job, piece, place);
      if (!statement) return undefined;
      if (!neighbours) {
        text += job.text.slice(copied, line.head);
        neighbours = [];
        statements.set(text.length, neighbours);
        text += "pass";
      }
      neighbours.push(statement);
      if (job.lines[piece.to]?.indent !== line.indent) neighbours = undefined;
      index = piece.to - 1;
      copied = lineAt(job, index).end;
    } else if (line.isString) {
      text += job.text.slice(copied, line.head);
      docs.set(text.length, docsAt(job, line));
      text += '""';
      copied = line.end;
    }
  }
  text += job.text.slice(copied, job.lines[run.to - 1]?.end);
  return { text, seen: job.parsed.expressions, statements, docs };
}

/** The outermost definitions in a run of lines, by their first lines. */
function piecesIn({ text, lines }: Job, start: number, end: number): Map<number, Piece> {
  const pieces = new Map<number, Piece>();
  for (let [from, header] = [start, start]; header < end; ) {
    const { head = 0, indent = 0 } = lines[header] ?? {};
    if (indent !== lines[from]?.indent) from = header;
    HEADER.lastIndex = head;
    const [, keyword, name] = HEADER.exec(text) ?? [];
    let to = header + 1;
    if (name) {
      while (to < end && (lines[to]?.indent ?? 0) > indent) to++;
      pieces.set(from, { from, header, to, isClass: keyword === "class", name });
    }
    header = to;
    if (text[head] !== "@") from = to;
  }
  return pieces;
}

function findSetupNames(job: Job, name: string, pieces: Map<number, Piece>): Set<string> {
  const texts = [...pieces.values()].map(({ header, to }) =>
    job.text.slice(lineAt(job, header).head, lineAt(job, to - 1).end),
  );
  return listSetupNames(name, texts);
}

function readClass(job: Job, { from, header, to, name }: Piece): Statement | undefined {
  const [{ start }, { end }] = [lineAt(job, from), lineAt(job, to - 1)];
  const text = job.text.slice(start, end);
  let statement = job.earlier.size > 0 ? job.earlier.get(text) : undefined;
  // Two classes of one text are still two classes.
  if (statement) job.earlier.delete(text);
  if (!statement && job.depth < MAX_DEPTH) {
    const source = hollowed({ ...job, depth: job.depth + 1 }, { start, from: header + 1, to }, name);
    statement =
      source && classFrom(job, source, name, lineAt(job, header).head - start, lineAt(job, header).end - start);
  }
  if (statement) job.classes.push({ start, end, statement });
  return statement;
}

/** A class that holds only definitions needs no more parsed than its header, which many share but for the name. */
function classFrom(job: Job, source: Source, name: string, head: number, end: number): Statement | undefined {
  const { text, statements, docs } = source;
  const [body] = statements?.values() ?? [];
  if (!body || !/^\w+$/.test(name) || !/^\n+([ \t]+)(""\n+\1)?pass$/.test(text.slice(end))) {
    return parseDefinition(job, source, { kind: "module" });
  }
  const nameless = `${text.slice(0, head)}${text.slice(head, end).replace(/^class\s+\w+/, "class _")}\n${" ".repeat(head + 1)}pass`;
  const header = parsedOnce(job, nameless, { kind: "module" });
  return header?.kind === "class"
    ? { ...header, name: copyText(name), docs: [...(docs?.values() ?? [])][0], body }
    : undefined;
}

function readFunction(job: Job, { from, header, to, name }: Piece, place: StatementPlace): Statement | undefined {
  const [{ start }, { head, end }] = [lineAt(job, from), lineAt(job, header)];
  const body = job.lines.slice(header + 1, to);
  const docstring = body[0]?.isString ? body[0] : undefined;
  const isSetup = isSetupAt(place, name);
  const isNeeded = isSetup || job.text.startsWith("async", head);
  const code = body.length ? withoutIdleLines(job.text, start, body, isNeeded) : job.text.slice(start, end);
  // The comment is there for the key: what is kept of a function depends on where it stands.
  const text = `${code}\n#${isSetup ? place.kind : ""}`;
  const statement = parsedOnce(job, text, place);
  if (statement?.kind !== "function") return undefined;
  // Always a copy, since each definition is an object of its own. One that is spread takes twice the memory.
  const { kind, name: own, decorators, typeParameters, parameters, returns, docs, ...rare } = statement;
  const written = docstring ? docsAt(job, docstring) : docs;
  return { kind, name: own, decorators, typeParameters, parameters, returns, docs: written, ...rare };
}

function parsedOnce(job: Job, text: string, place: StatementPlace): Statement | undefined {
  const { definitions, expressions } = job.parsed;
  const statement = definitions.get(text) ?? parseDefinition(job, { text, seen: expressions }, place);
  if (statement) definitions.set(text, statement);
  return statement;
}

/** A slice of a text would keep its whole file alive. */
function copyText(slice: string): string {
  return Buffer.from(slice).toString();
}

function docsAt({ text, parsed }: Job, { head, end }: Line): string | undefined {
  const slice = text.slice(head, end);
  let docs = parsed.docs.get(slice);
  if (docs === undefined) {
    const literal = copyText(slice);
    docs = stringValue(literal);
    parsed.docs.set(literal, docs);
  }
  return docs;
}

function parseDefinition(job: Job, source: Source, place: StatementPlace): Statement | undefined {
  return parse(job, source, (root) => {
    const node = findFirstStatement(root);
    return node ? readDefinition(node, source, place)[0] : undefined;
  });
}

function parse<T>({ parser }: Job, source: Source, read: (root: Node, source: Source) => T): T | undefined {
  return withTree(parser, source.text, (root) => (root.hasError ? undefined : read(root, source)));
}

function lineAt({ lines }: Job, index: number): Line {
  return lines[index] as Line;
}
