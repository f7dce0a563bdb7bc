// An outline is what one file says, with no name resolved. Its parts are shared, so nothing may change them.

/** A string is a name, with or without dots. `None`, `True`, `False` and `...` are names too. */
export type Expression = string | Compound;

export type Compound =
  | { kind: "string" | "bytes"; value: string }
  /** In decimal; a float always has a point or an exponent. */
  | { kind: "number"; text: string }
  /** The items of a `dict` are pairs and stars; those of a `template` (an f-string) are its pieces. */
  | { kind: "list" | "tuple" | "set" | "dict" | "template"; items: Expression[] }
  | { kind: "call" | "subscript"; of: Expression; items: Expression[] }
  | { kind: "attribute"; of: Expression; name: string }
  | { kind: "keyword"; name: string; value: Expression }
  | { kind: "pair"; key: Expression; value: Expression }
  /** One operand for `not`, `-`, `*` and the like, two for most, and three for `a if b else c`. */
  | { kind: "operator"; operator: string; items: Expression[] }
  | { kind: "other"; text: string };

export interface Import {
  kind: "import";
  /** With its leading dots. */
  module: string;
  /** Missing for `import module`; `*` for a star import. */
  name?: string;
  as?: string;
  /** The file mentions the name nowhere else. */
  unused?: true;
}

export interface TypeParameter {
  name: string;
  bound?: Expression;
}

export interface Parameter {
  name: string;
  annotation?: Expression;
  value?: Expression;
  passing?: "position" | "keyword" | "rest" | "rest-keywords";
}

export interface FunctionStatement {
  kind: "function";
  name: string;
  decorators: Expression[];
  parameters: Parameter[];
  typeParameters?: TypeParameter[];
  returns?: Expression;
  docs?: string;
  async?: true;
  /** Only worked out for `async` functions. */
  generator?: true;
  /** It is a constructor, or a method that one calls. */
  setup?: true;
  /** What it warns of and returns. For a setup method and a `__getattr__`, also what it assigns. */
  body?: Statement[];
  /** Missing where it has no `**kwargs`, or never mentions them. */
  keywordUse?: KeywordUse;
}

/** What a function does with its `**kwargs`. */
export interface KeywordUse {
  /** The calls that get them all. */
  calls: Expression[];
  /** The keys that it looks up. */
  keys: string[];
  /** It raises if any are left. */
  refusesOthers: boolean;
  /** They go somewhere that cannot be followed. */
  escapes: boolean;
}

export interface ClassStatement {
  kind: "class";
  name: string;
  decorators: Expression[];
  /** Keywords too. */
  bases: Expression[];
  typeParameters?: TypeParameter[];
  docs?: string;
  body: Statement[];
}

export interface Assignment {
  kind: "assign";
  target: Expression;
  annotation?: Expression;
  /** `x += y` is `x = x + y`. */
  value?: Expression;
  docs?: string;
  /** Present for a `type` statement, and then it may be empty. */
  typeParameters?: TypeParameter[];
}

export type Statement =
  | Import
  | FunctionStatement
  | ClassStatement
  | Assignment
  | { kind: "delete"; name: string }
  | { kind: "call"; call: Expression }
  | { kind: "return"; value?: Expression }
  /** Kept only in a `__getattr__`. */
  | { kind: "raise" }
  | { kind: "if"; test: Expression; body: Statement[]; otherwise: Statement[] }
  /** `otherwise` holds the handlers. */
  | { kind: "try"; body: Statement[]; otherwise: Statement[] };

export interface Outline {
  docs?: string;
  body: Statement[];
  /** It may define names that no statement shows, through `globals()` or the like. */
  dynamic?: true;
  /** The first line with a syntax error. */
  errorLine?: number;
  /** Why the file was given up on, where that is no syntax error. */
  unread?: string;
  /** Where errors spoil the file, `body` has only its imports and `__all__`, and these are the names that it seems to define. */
  guessedNames?: string[];
}

/** The expression, if it is of one of these kinds. */
export function asKind<K extends Compound["kind"]>(
  expression: Expression | undefined,
  ...kinds: K[]
): (Compound & { kind: K }) | undefined {
  const matches = typeof expression === "object" && (kinds as string[]).includes(expression.kind);
  return matches ? (expression as Compound & { kind: K }) : undefined;
}

export function stringOf(expression: Expression | undefined): string | undefined {
  return asKind(expression, "string")?.value;
}

/** The items of a list, tuple or set that is written out. */
export function itemsOf(expression: Expression | undefined): Expression[] | undefined {
  return asKind(expression, "list", "tuple", "set")?.items;
}

export function listOperands(expression: Expression | undefined, operator: string): Expression[] | undefined {
  const found = asKind(expression, "operator");
  return found?.operator === operator ? found.items : undefined;
}

/** What is called or subscripted, or else the expression itself. */
export function headOf(expression: Expression): Expression {
  return asKind(expression, "call", "subscript")?.of ?? expression;
}

export function keywordIn(items: Expression[], name: string): Expression | undefined {
  return items.map((item) => asKind(item, "keyword")).find((keyword) => keyword?.name === name)?.value;
}

/** A call's argument, given by keyword or at a position. */
export function argumentOf(call: Expression | undefined, name: string, position?: number): Expression | undefined {
  const items = asKind(call, "call")?.items ?? [];
  const positional = position === undefined ? undefined : items[position];
  return positional !== undefined && !asKind(positional, "keyword") ? positional : keywordIn(items, name);
}

export function pairsOf(expression: Expression | undefined): [Expression, Expression][] {
  return (asKind(expression, "dict")?.items ?? []).flatMap((item) => {
    const pair = asKind(item, "pair");
    return pair ? [[pair.key, pair.value] as [Expression, Expression]] : [];
  });
}

/** An expression and all those inside it. */
export function expressionsIn(expression: Expression | undefined): Expression[] {
  if (expression === undefined) return [];
  if (typeof expression === "string") return [expression];
  const inner = [
    ...("of" in expression ? [expression.of] : []),
    ...("items" in expression ? expression.items : []),
    ...(expression.kind === "pair" ? [expression.key] : []),
    ...(expression.kind === "pair" || expression.kind === "keyword" ? [expression.value] : []),
  ];
  return [expression, ...inner.flatMap(expressionsIn)];
}

/** Statements, each followed by those in its branches. */
export function statementsIn(body: Statement[]): Statement[] {
  return body.flatMap((statement) =>
    "otherwise" in statement
      ? [statement, ...statementsIn(statement.body), ...statementsIn(statement.otherwise)]
      : statement,
  );
}
