import { perObject } from "../../../../model/memoized.ts";
import type { Expression, Statement, TypeParameter } from "./outline.ts";

/** Every dotted name that a statement may be read to use, and perhaps more. */
export interface Mentions {
  /** In annotations, where only the id of a class counts. */
  types: Set<string>;
  /** Elsewhere, where all of what it names may count. */
  values: Set<string>;
  /** The strings that it assigns. */
  strings: Set<string>;
  /** It holds a class or an import, and so names that mean something only inside it. */
  hasScope: boolean;
}

const DOTTED_NAME = /[\p{L}_][\p{L}\p{N}_]*(?:\.[\p{L}\p{N}_]+)*/gu;

export const collectMentions = perObject((statement: Statement): Mentions => {
  const mentions: Mentions = { types: new Set(), values: new Set(), strings: new Set(), hasScope: false };
  addStatement(statement, mentions, new Set(), true);
  return mentions;
});

/** `seen` holds the annotations already added, of which generated code has few that differ. */
function addStatement(statement: Statement, mentions: Mentions, seen: Set<Expression>, declares: boolean): void {
  const value = (expression: Expression | undefined): void => addNames(expression, mentions.values);
  const type = (expression: Expression | undefined): void => {
    if (expression === undefined || seen.has(expression)) return;
    seen.add(expression);
    addNames(expression, mentions.types);
  };
  const bounds = (parameters: TypeParameter[] = []): void => {
    for (const { bound } of parameters) type(bound);
  };
  const block = (statements: Statement[] = [], isDeclaring = declares): void => {
    for (const inner of statements) {
      mentions.hasScope ||= isDeclaring && (inner.kind === "class" || inner.kind === "import");
      addStatement(inner, mentions, seen, isDeclaring);
    }
  };
  switch (statement.kind) {
    case "class":
      [...statement.decorators, ...statement.bases].forEach(value);
      bounds(statement.typeParameters);
      block(statement.body);
      break;
    case "function":
      statement.decorators.forEach(value);
      for (const parameter of statement.parameters) {
        // `**options: Unpack[Options]` takes in the keys of `Options`.
        (parameter.passing === "rest-keywords" ? value : type)(parameter.annotation);
        value(parameter.value);
      }
      type(statement.returns);
      statement.keywordUse?.calls.forEach(value);
      bounds(statement.typeParameters);
      block(statement.body, false);
      break;
    case "assign":
      type(statement.annotation);
      value(statement.value);
      bounds(statement.typeParameters);
      if (typeof statement.value === "object" && statement.value.kind === "string") {
        mentions.strings.add(statement.value.value);
      }
      break;
    case "if":
    case "try":
      if (statement.kind === "if") value(statement.test);
      block(statement.body);
      block(statement.otherwise);
      break;
    case "call":
      value(statement.call);
      break;
    case "return":
      value(statement.value);
      break;
    case "import":
    case "delete":
    case "raise":
      break;
  }
}

function addNames(expression: Expression | undefined, names: Set<string>): void {
  if (expression === undefined) return;
  if (typeof expression === "string") names.add(expression);
  // Any string may be a quoted annotation.
  else if (expression.kind === "string") for (const name of expression.value.match(DOTTED_NAME) ?? []) names.add(name);
  else if (expression.kind === "pair") for (const part of [expression.key, expression.value]) addNames(part, names);
  else if (expression.kind === "keyword") addNames(expression.value, names);
  else {
    if ("of" in expression) addNames(expression.of, names);
    if ("items" in expression) for (const item of expression.items) addNames(item, names);
  }
}
