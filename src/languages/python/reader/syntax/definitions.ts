import type { Node } from "web-tree-sitter";
import { readExpression, type Source } from "./expression.ts";
import {
  type Assignment,
  asKind,
  type Expression,
  type Import,
  listOperands,
  type Parameter,
  stringOf,
  type TypeParameter,
} from "./outline.ts";
import { childrenOf, textOf } from "./parser.ts";

export function fieldOf(node: Node, field: string, source: Source): Expression | undefined {
  const child = node.childForFieldName(field);
  return child ? readExpression(child, source) : undefined;
}

/** The value of a statement that is only a string. */
export function readDocstring(statement: Node | null | undefined, source: Source): string | undefined {
  if (!statement || !/^[rRuU]?['"]/.test(source.text.slice(statement.startIndex, statement.startIndex + 2))) {
    return undefined;
  }
  if (source.docs?.has(statement.startIndex)) return source.docs.get(statement.startIndex);
  const value = statement.firstNamedChild;
  return value ? stringOf(readExpression(value, source)) : undefined;
}

export function readImports(node: Node, source: Source): Import[] {
  const name = (part: Node | null): string => (part ? textOf(part, source.text).replace(/[\s\\]/g, "") : "");
  const module = name(node.childForFieldName("module_name"));
  const parts = node.childrenForFieldName("name");
  if (module && !parts.length) return [{ kind: "import", module, name: "*" }];
  return parts.map((part) => {
    const as = name(part.childForFieldName("alias")) || undefined;
    const imported = name(as ? part.childForFieldName("name") : part);
    if (!module) return { kind: "import", module: imported, as };
    // Searching a long file takes time, and nothing from `typing` is ever offered as a package's own.
    const unused = module === "typing" || isMentionedOutside(node, as ?? imported, source) ? undefined : true;
    return { kind: "import", module, name: imported, as, unused };
  });
}

function isMentionedOutside(node: Node, name: string, { text, whole = text }: Source): boolean {
  const inside = mentionsIn(textOf(node, text), name, Number.POSITIVE_INFINITY);
  return mentionsIn(whole, name, inside + 1) > inside;
}

function mentionsIn(text: string, name: string, limit: number): number {
  let count = 0;
  for (let at = text.indexOf(name); at >= 0 && count < limit; at = text.indexOf(name, at + 1)) {
    if (!/[\w.]/.test(text[at - 1] ?? "") && !/\w/.test(text[at + name.length] ?? "")) count++;
  }
  return count;
}

export function readParameters(list: Node | null, source: Source): Parameter[] {
  const parameters: Parameter[] = [];
  let passing: "keyword" | undefined;
  for (const node of childrenOf(list)) {
    const type = node.type;
    if (type === "keyword_separator") passing = "keyword";
    else if (type === "positional_separator") for (const parameter of parameters) parameter.passing = "position";
    else {
      const [typed, defaulted] = [type.startsWith("typed_"), type.endsWith("default_parameter")];
      const [head = node, second, third] = typed || defaulted ? childrenOf(node) : [];
      const written = textOf(head, source.text);
      const rest = written.startsWith("**") ? "rest-keywords" : written.startsWith("*") ? "rest" : undefined;
      const value = defaulted ? (third ?? second) : undefined;
      parameters.push({
        name: rest ? written.replace(/^\*+\s*/, "") : written,
        annotation: typed && second ? readExpression(second, source) : undefined,
        value: value && readExpression(value, source),
        passing: rest ?? passing,
      });
      if (rest) passing = "keyword";
    }
  }
  return parameters;
}

export function readTypeParameters(list: Node | null, source: Source): TypeParameter[] | undefined {
  return list ? childrenOf(list).flatMap((node) => readTypeParameter(readExpression(node, source))) : undefined;
}

function readTypeParameter(expression: Expression): TypeParameter[] {
  const pair = asKind(expression, "pair");
  const name = pair?.key ?? asKind(expression, "operator")?.items[0] ?? expression;
  return typeof name === "string" ? [{ name, bound: pair?.value }] : [];
}

export function readTypeStatement(node: Node, source: Source): Assignment[] {
  const left = fieldOf(node, "left", source);
  const generic = asKind(left, "subscript");
  const target = generic?.of ?? left;
  const typeParameters = generic?.items.flatMap(readTypeParameter) ?? [];
  return target ? [{ kind: "assign", target, typeParameters, value: fieldOf(node, "right", source) }] : [];
}

/** One assignment for each target of `a = b = 1` and `a, b = 1, 2`. */
export function readAssignments(node: Node, source: Source): Assignment[] {
  const target = fieldOf(node, "left", source);
  const right = node.childForFieldName("right");
  if (!target) return [];
  if (right?.type === "assignment") {
    const targets = [target];
    let last = right;
    for (
      let next = last.childForFieldName("right");
      next?.type === "assignment";
      next = last.childForFieldName("right")
    ) {
      targets.push(fieldOf(last, "left", source) ?? target);
      last = next;
    }
    const inner = readAssignments(last, source);
    const value = fieldOf(last, "right", source);
    return [...targets.flatMap((each) => unpacked(each, value)), ...inner];
  }
  const value = right ? readExpression(right, source) : undefined;
  if (node.type === "augmented_assignment" && value) {
    const operator = node.childForFieldName("operator")?.type.slice(0, -1) ?? "+";
    return [{ kind: "assign", target, value: { kind: "operator", operator, items: [target, value] } }];
  }
  const annotation = fieldOf(node, "type", source);
  return annotation ? [{ kind: "assign", target, annotation, value }] : unpacked(target, value);
}

function unpacked(target: Expression, value: Expression | undefined): Assignment[] {
  const targets = asKind(target, "tuple", "list")?.items;
  if (!targets) return [{ kind: "assign", target: listOperands(target, "*")?.[0] ?? target, value }];
  const values = asKind(value, "tuple", "list")?.items;
  return targets.flatMap((part, index) => {
    if (values?.length === targets.length) return unpacked(part, values[index]);
    return unpacked(part, value && { kind: "subscript", of: value, items: [{ kind: "number", text: `${index}` }] });
  });
}

/** The `#:` comments above a statement, or the one after it. */
export function readCommentDocs(node: Node, { text }: Source): string | undefined {
  const trailing = /^[ \t]*#: ?(.*)/.exec(text.slice(node.endIndex, node.endIndex + 400))?.[1];
  if (trailing) return trailing;
  // What stands above a line is about its first statement.
  if (/; ?$/.test(text.slice(Math.max(node.startIndex - 2, 0), node.startIndex))) return undefined;
  const lines: string[] = [];
  for (let end = text.lastIndexOf("\n", node.startIndex); end > 0; ) {
    const start = text.lastIndexOf("\n", end - 1);
    const line = /^\s*#: ?(.*)/.exec(text.slice(start + 1, end))?.[1];
    if (line === undefined) break;
    lines.push(line);
    end = start;
  }
  // The empty first line keeps the indentation of the others when the text is dedented as a docstring.
  return lines.length ? `\n${lines.reverse().join("\n")}` : undefined;
}
