import type { Node, Parser } from "web-tree-sitter";
import { numberLiteral, prefixOf, stringLiteral, unescaped } from "./literals.ts";
import { asKind, type Expression, type Statement } from "./outline.ts";
import { childrenOf, textOf, withTree } from "./parser.ts";

/** A text that is being parsed, and the expressions already read, by their text. */
export interface Source {
  text: string;
  seen: Map<string, Expression>;
  /** The whole file, where pieces were taken out of the text. */
  whole?: string;
  /** What a `pass`, or an empty string, stands for, by its place in the text. */
  statements?: Map<number, Statement[]>;
  docs?: Map<number, string | undefined>;
}

const DOTTED_NAME = /^[A-Za-z_]\w*(\.[A-Za-z_]\w*)*$/;
/** Deeper expressions are kept as text, so that nothing later runs out of stack. */
const MAX_DEPTH = 100;

/** Each step down the tree crosses into WebAssembly, so names and repeated texts are told from the text alone. */
export function readExpression(node: Node, source: Source, depth = 0): Expression {
  const text = textOf(node, source.text);
  let expression = source.seen.get(text);
  if (expression === undefined) {
    if (DOTTED_NAME.test(text) || text === "...") expression = text;
    else expression = (depth < MAX_DEPTH ? readCompound(node, text, source, depth) : undefined) ?? other(node, source);
    // `a=1` is not the same thing in every place, nor is `a: b`.
    if (!asKind(expression, "keyword", "pair", "other")) source.seen.set(text, expression);
  }
  return expression;
}

/** Reads a quoted annotation. */
export function parseExpression(parser: Parser, text: string): Expression | undefined {
  if (DOTTED_NAME.test(text)) return text;
  const source: Source = { text: `(${text}\n)`, seen: new Map() };
  return withTree(parser, source.text, (root) => {
    const node = root.hasError ? undefined : root.firstNamedChild?.firstNamedChild;
    return node ? readExpression(node, source) : undefined;
  });
}

function readCompound(node: Node, text: string, source: Source, depth: number): Expression | undefined {
  const read = (child: Node): Expression => readExpression(child, source, depth + 1);
  const parts = (parent: Node | undefined = node): Expression[] => childrenOf(parent).map(read);
  const type = node.type;
  switch (type) {
    case "identifier":
      return text;
    case "type":
    case "parenthesized_expression":
      return parts()[0];
    case "string":
      return /[ft]/.test(prefixOf(text)) ? readTemplate(node, prefixOf(text), source, read) : stringLiteral(text);
    case "concatenated_string":
      return joined(parts());
    case "integer":
    case "float":
      return numberLiteral(text);
    case "list":
    case "set":
    case "tuple":
      return { kind: type, items: parts() };
    case "expression_list":
    case "pattern_list":
    case "tuple_pattern":
    case "list_pattern":
      return { kind: "tuple", items: parts() };
    case "dictionary":
      return { kind: "dict", items: parts() };
    case "pair":
    case "constrained_type": {
      const [key, value] = parts();
      return key && value && { kind: "pair", key, value };
    }
    case "keyword_argument": {
      const [name, value] = parts();
      return typeof name === "string" && value ? { kind: "keyword", name, value } : undefined;
    }
    case "attribute":
    case "member_type": {
      const [of, name] = parts();
      if (!of || typeof name !== "string") return undefined;
      return typeof of === "string" ? `${of}.${name}` : { kind: "attribute", of, name };
    }
    case "subscript": {
      const [of, ...items] = parts();
      return of && { kind: "subscript", of, items };
    }
    case "generic_type":
    case "call": {
      const [of, list] = childrenOf(node);
      if (!of || !list) return undefined;
      const items = list.type === "generator_expression" ? [read(list)] : parts(list);
      return { kind: type === "call" ? "call" : "subscript", of: read(of), items };
    }
    case "union_type":
      return { kind: "operator", operator: "|", items: parts() };
    case "conditional_expression":
      return { kind: "operator", operator: "if", items: parts() };
    case "not_operator":
      return { kind: "operator", operator: "not", items: parts() };
    case "splat_type":
    case "list_splat":
    case "list_splat_pattern":
    case "dictionary_splat":
      return { kind: "operator", operator: text.startsWith("**") ? "**" : "*", items: parts() };
    case "unary_operator":
    case "binary_operator":
    case "boolean_operator":
    case "comparison_operator": {
      const operator = node.childForFieldName(type === "comparison_operator" ? "operators" : "operator")?.type;
      const items = parts();
      return operator && items.length <= 2 ? { kind: "operator", operator, items } : undefined;
    }
    default:
      return undefined;
  }
}

function readTemplate(node: Node, prefix: string, source: Source, read: (node: Node) => Expression): Expression {
  const pieces = childrenOf(node).flatMap((child): Expression[] => {
    const text = textOf(child, source.text);
    if (child.type === "string_content") {
      return [{ kind: "string", value: unescaped(text, prefix).replace(/([{}])\1/g, "$1") }];
    }
    if (child.type !== "interpolation") return [];
    const [value, format] = childrenOf(child);
    return [{ kind: "template", items: [value && !format ? read(value) : { kind: "other", text: text.slice(1, -1) }] }];
  });
  return joined(pieces);
}

function joined(pieces: Expression[]): Expression {
  const values = pieces.flatMap((piece) => asKind(piece, "string", "bytes")?.value ?? []);
  if (values.length < pieces.length) {
    return { kind: "template", items: pieces.flatMap((piece) => asKind(piece, "template")?.items ?? piece) };
  }
  return { kind: asKind(pieces[0], "bytes") ? "bytes" : "string", value: values.join("") };
}

/** The text of a lambda, a comprehension or the like, spelled so that a formatter's changes do not show. */
function other(node: Node, source: Source): Expression {
  const text = textOf(node, source.text)
    .replace(
      /("(?:[^"\\\n]|\\.)*")|'((?:[^'\\\n]|\\.)*)'|(?:\s|\\\n|#.*)+/g,
      (all, double?: string, single?: string) => {
        if (single === undefined) return double ?? " ";
        return single.includes('"') ? all : `"${single}"`;
      },
    )
    .replace(/("(?:[^"\\]|\\.)*")|([([{]) |,? ([)\]}])/g, "$1$2$3");
  return { kind: "other", text };
}
