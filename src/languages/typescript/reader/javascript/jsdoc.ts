// The types in JSDoc comments, in TypeScript's syntax.

export interface Tag {
  tag: string;
  /** As it is written, without its braces and its marks. */
  type?: string;
  name: string;
  optional: boolean;
  rest: boolean;
  text: string;
}

const SYNONYMS = new Map(Object.entries({ return: "returns", arg: "param", argument: "param", prop: "property" }));
const NAMES = new Map(
  Object.entries({
    ...{ String: "string", Number: "number", Boolean: "boolean", Symbol: "symbol", BigInt: "bigint" },
    ...{ Object: "object", Array: "any[]", array: "any[]", function: "Function", Mixed: "any", mixed: "any" },
    ...{ bool: "boolean", int: "number", integer: "number", Integer: "number", Null: "null", Any: "any" },
  }),
);

export function listTags(comment = ""): Tag[] {
  const blocks = comment.replace(/^\s*\*+/gm, "").split(/(?:^|\s)@(?=[a-zA-Z])/);
  return blocks.slice(1).map((block) => {
    const [head = "", tag = ""] = /^(\w+)\s*/.exec(block) ?? [];
    const end = closingBrace(block, head.length);
    const type = block.slice(head.length + 1, Math.max(end, 0)).trim();
    const after = block.slice(end < 0 ? head.length : end + 1);
    const [named = "", bracket, name = ""] = /^\s*(\[)?\s*([\w$.]+(?:\[\][\w$.]+)?)(?:=[^\]]*)?\]?/.exec(after) ?? [];
    return {
      tag: SYNONYMS.get(tag) ?? tag,
      type: type.replace(/^\.\.\.|=$/g, "") || undefined,
      name,
      optional: Boolean(bracket) || type.endsWith("="),
      rest: type.startsWith("..."),
      text: after
        .slice(named.length)
        .replace(/^\s*-\s/, "")
        .trim(),
    };
  });
}

function closingBrace(text: string, start: number): number {
  let depth = 0;
  for (let at = start; text[start] === "{" && at < text.length; at++) {
    depth += Number(text[at] === "{") - Number(text[at] === "}");
    if (depth === 0) return at;
  }
  return -1;
}

/** `nameFor` gives what to write for a name that the file declares. */
export function translateType(written: string, nameFor: (name: string) => string | undefined): string {
  return written
    .replace(/\s+/g, " ")
    .replace(/\bfunction ?\([^()]*\)( ?: ?[\w*?!.]+)?/g, "Function")
    .replaceAll(".<", "<")
    .replace(/\b[Oo]bject</g, "Record<")
    .replace(/(?<=^|[<(|,:] ?)\?([\w.]+)/g, "($1 | null)")
    .replace(/(?<=^|[<(|,:] ?)[*?](?=$|[ >)|,[}])/g, "any")
    .replace(/(?<=^|[<(|,:] ?)!/g, "")
    .replace(/"[^"]*"|'[^']*'|(?<![.\w$])[A-Za-z_$][\w$]*(?![\w$]|\??:)(?=(<?))/g, (name, generic) =>
      /^["']/.test(name) ? name : (nameFor(name) ?? (generic ? name : (NAMES.get(name) ?? name))),
    );
}

/** The comments' `@typedef` and `@callback` tags by name, each with the tags that follow it. */
export function collectTypedefs(comments: Iterable<string>): Map<string, { comment: string; tags: Tag[] }> {
  const found = new Map<string, { comment: string; tags: Tag[] }>();
  for (const comment of comments) {
    if (!/@(typedef|callback)\b/.test(comment)) continue;
    const all = listTags(comment);
    let tags: Tag[] = [];
    for (const one of all) {
      if (one.tag === "typedef" || one.tag === "callback") {
        tags = [one, ...all.filter(({ tag }) => tag === "template")];
        if (/^[A-Za-z_$][\w$]*$/.test(one.name)) found.set(one.name, { comment: comment.split("@")[0] ?? "", tags });
      } else if (one.tag !== "template") tags.push(one);
    }
  }
  return found;
}

export function isPrivate(comment: string | undefined): boolean {
  return /(^|\s)@(private|ignore|internal|(api|access)\s+private)\b/.test(comment ?? "");
}
