// Follows statements in their order. Where a condition is unknown, both branches count.
import type { Node, VariableDeclaration } from "oxc-parser";
import { boundNames, keyName } from "../syntax.ts";
import { asModule, exportAll, listKeys } from "./calls.ts";
import { assign, evaluate } from "./expressions.ts";
import {
  createValue,
  type Environment,
  findScope,
  findVariable,
  innerScope,
  isTruthy,
  type JsValue,
  lazyProperty,
  type Origin,
  originAt,
  readProperty,
  setNameAndOrigin,
  unknownValue,
  writeProperty,
} from "./values.ts";

/** Tells whether the statements surely leave their block early. */
export function runBlock(statements: Node[], scope: Environment): boolean {
  for (const statement of statements) {
    const node = "declaration" in statement ? statement.declaration : statement;
    if (node?.type === "FunctionDeclaration" && node.id)
      assign(node.id, evaluate(node, scope), scope, originAt(scope, statement), scope);
  }
  return statements.some((statement) => run(statement, scope));
}

function run(node: Node | null | undefined, scope: Environment, origin = node && originAt(scope, node)): boolean {
  switch (node?.type) {
    case "ExpressionStatement":
      evaluate(node.expression, scope);
      return false;
    case "VariableDeclaration":
      for (const { id, init } of node.declarations) {
        if (init || !scope.variables.has(keyName(id)))
          declare(node, id, evaluate(init, scope), scope, origin ?? undefined);
      }
      return false;
    case "ClassDeclaration":
      if (node.id) assign(node.id, evaluate(node, scope), scope, origin ?? undefined, scope);
      return false;
    case "BlockStatement":
      return runBlock(node.body, innerScope(scope));
    case "IfStatement": {
      const holds = isTruthy(evaluate(node.test, scope));
      const branches =
        holds === undefined ? [node.consequent, node.alternate] : [holds ? node.consequent : node.alternate];
      return branches.map((branch) => run(branch, scope)).every(Boolean);
    }
    case "TryStatement":
      // What the block would give, had it not failed, says more than its stand-in.
      for (const block of [node.handler?.body, node.block, node.finalizer]) run(block, scope);
      return false;
    case "SwitchStatement":
      for (const { consequent } of node.cases) runBlock(consequent, innerScope(scope));
      return false;
    case "ForInStatement":
    case "ForOfStatement": {
      const whole = evaluate(node.right, scope);
      const { items = [unknownValue()] } = node.type === "ForInStatement" ? listKeys(whole) : whole;
      for (const item of scope.machine.step() ? items : [unknownValue()]) {
        const turn = innerScope(scope);
        if (node.left.type !== "VariableDeclaration") assign(node.left, item, turn);
        else for (const { id } of node.left.declarations) declare(node.left, id, item, turn);
        run(node.body, turn);
      }
      return false;
    }
    case "ForStatement":
    case "WhileStatement":
    case "DoWhileStatement": {
      // One turn, with a counter that is unknown, stands for all.
      const turn = innerScope(scope);
      if ("init" in node && node.init?.type === "VariableDeclaration") run(node.init, turn);
      for (const part of [node.test, "update" in node ? node.update : null]) evaluate(part, turn);
      run(node.body, turn);
      return false;
    }
    case "ReturnStatement": {
      const frame = findScope(scope, (one) => one.frame)?.frame;
      if (frame) frame.result = evaluate(node.argument, scope);
      return true;
    }
    case "ThrowStatement":
    case "ContinueStatement":
    case "BreakStatement":
      return true;
    default:
      if (node && origin) link(node, scope, origin);
      return false;
  }
}

function declare({ kind }: VariableDeclaration, id: Node, value: JsValue, scope: Environment, origin?: Origin): void {
  assign(id, value, scope, origin, kind === "var" ? findScope(scope, (one) => one.frame) : scope);
}

/** The name under which a module's scope holds what it exports with `export`. */
export const EXPORTED = "*exports";

/** Imports and exports. */
function link(node: Node, scope: Environment, origin: Origin): void {
  if (!/^(Import|Export)/.test(node.type)) return;
  const exports = findVariable(scope, EXPORTED) ?? unknownValue();
  const from = "source" in node && node.source?.type === "Literal" ? String(node.source.value) : undefined;
  const module = from === undefined ? undefined : asModule(scope.machine.require(from, scope.source));
  const offer = (name: string, local: string): void => {
    const read = (): JsValue => (module ? readProperty(module, local) : (findVariable(scope, local) ?? unknownValue()));
    exports.properties.set(name, lazyProperty(read));
  };
  if (node.type === "ImportDeclaration" && module) {
    for (const one of node.specifiers) {
      const name = one.type === "ImportSpecifier" ? keyName(one.imported) : "default";
      scope.variables.set(
        one.local.name,
        one.type === "ImportNamespaceSpecifier" ? module : readProperty(module, name),
      );
    }
    return;
  }
  writeProperty(exports, "__esModule", createValue("undefined"));
  if (node.type === "ExportAllDeclaration" && module) {
    if (node.exported) writeProperty(exports, keyName(node.exported), module, origin);
    else exportAll(exports, module.parent ?? module);
  } else if (node.type === "ExportNamedDeclaration") {
    for (const { local, exported } of node.specifiers) offer(keyName(exported), keyName(local));
    run(node.declaration, scope, origin);
    for (const name of declaredNames(node.declaration)) offer(name, name);
  } else if (node.type === "ExportDefaultDeclaration") {
    const [name] = declaredNames(node.declaration);
    if (name) run(node.declaration, scope, origin);
    if (name) offer("default", name);
    else writeProperty(exports, "default", setNameAndOrigin(evaluate(node.declaration, scope), undefined, origin));
  }
}

function declaredNames(node: Node | null): string[] {
  if (node?.type === "VariableDeclaration") return node.declarations.flatMap(({ id }) => boundNames(id));
  return node?.type === "FunctionDeclaration" || node?.type === "ClassDeclaration" ? boundNames(node.id) : [];
}
