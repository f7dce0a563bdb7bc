/** Stands for any name that the patch does not show. It is private, so nothing under it is reported. */
export const UNSEEN = "_unseen_";

/** A piece of one side of a module, as far as the hunks show it. */
export interface Block {
  kind: "module" | "class" | "def" | "compound" | "statement";
  name: string;
  /** A statement, a compound's or class's first line, or what follows a function's parameters. */
  text: string;
  indent: number;
  decorators: string[];
  parameters: string[];
  isAsync?: boolean;
  /** The docstring, without its quotes. */
  docs?: string;
  children: Block[];
  /**
   * The unseen stretches that lie in it, in its first line or parameters, and in its docs. A stretch is the same text
   * on both sides, so two blocks with the same stretches differ only in what is seen.
   */
  gaps: { body: number[]; head: number[]; docs: number[] };
  /** Its decorators may be above the hunk. */
  topless?: boolean;
  /** For a block whose name is unseen: the lines that were seen in it. */
  seen: string[];
}

/** The two sides of a file. */
export interface Rebuilt {
  path: string;
  before?: Block;
  after?: Block;
}

export function block(kind: Block["kind"], fields: Partial<Block> = {}): Block {
  const gaps = { body: [], head: [], docs: [] };
  return {
    kind,
    name: "",
    text: "",
    indent: 0,
    decorators: [],
    parameters: [],
    children: [],
    gaps,
    seen: [],
    ...fields,
  };
}

export function parameterName(parameter: string): string {
  return /^\*{0,2}[\p{L}\p{N}_]*/u.exec(parameter)?.[0] || parameter;
}

/** What a module or class defines, also under `if` and `try`. */
export function definitionsIn(owner: Block | undefined): Block[] {
  return (owner?.children ?? []).flatMap((child) => (child.kind === "compound" ? definitionsIn(child) : [child]));
}

export function isWhole({ gaps }: Block): boolean {
  return gaps.body.length === 0 && gaps.head.length === 0;
}

/** Python that parses, whatever was missing. */
export function renderSource(owner: Block, pad = ""): string {
  const docs = owner.docs === undefined ? "" : `${pad}${quoted(owner.docs)}\n`;
  if (owner.kind === "statement") return `${pad}${owner.text}\n${docs}`;
  const inner = owner.kind === "module" ? "" : `${pad}    `;
  const body = owner.children.map((child, index) => {
    const [above, below] = [owner.children[index - 1], owner.children[index + 1]].map((each) =>
      each?.kind === "compound" ? each.text : "",
    );
    const text = child.kind === "compound" ? child.text : "";
    const lacksIf =
      /^el(se|if)\b/.test(text) &&
      !/^(if|elif)\b/.test(above ?? "") &&
      !(/^else/.test(text) && /^(for|while|except)\b/.test(above ?? ""));
    const lacksTry = /^(except|finally)\b/.test(text) && !/^(try|except)\b/.test(above ?? "");
    const lacksEnd = /^try\b/.test(text) && !/^(except|finally)\b/.test(below ?? "");
    const opener = lacksIf ? `${inner}if ${UNSEEN}: pass\n` : lacksTry ? `${inner}try: pass\n` : "";
    return `${opener}${renderSource(child, inner)}${lacksEnd ? `${inner}finally: pass\n` : ""}`;
  });
  if (owner.kind === "module") return docs + body.join("");
  const head =
    owner.kind === "def"
      ? `${owner.isAsync ? "async " : ""}def ${owner.name}${owner.text.replace("\0", () => owner.parameters.join(", "))}`
      : owner.text;
  const decorators = owner.decorators.map((decorator) => `${pad}${decorator}\n`).join("");
  return `${decorators}${pad}${head}\n${docs && `    ${docs}`}${body.join("") || `${inner}pass\n`}`;
}

function quoted(docs: string): string {
  const quote = docs.includes('"""') ? "'''" : '"""';
  return `${quote}${docs.replace(/["'\\]$/, "$& ")}${quote}`;
}
