import type { Node } from "oxc-parser";
import {
  add,
  bind,
  FEATURE_TEST,
  inRole,
  narrowed,
  returned,
  scopeIn,
  spreadItem,
  unknown,
} from "../../../impact/draft.ts";
import { WHOLE } from "../../../impact/form.ts";
import { frameOf } from "../../../impact/scopes.ts";
import { flag } from "../../../model/facts.ts";
import { namedBy, readAnnotation, readInterface } from "./annotations.ts";
import { assign, withTypeParameters } from "./definitions.ts";
import { exportAs, exporting, importing, moduleNamed } from "./modules.ts";
import { nodesIn, type ScriptPlace } from "./place.ts";

export function statement(place: ScriptPlace, node: Node): void {
  const block = (around = place): ScriptPlace => ({ ...around, scope: scopeIn(around.scope, "block") });
  const all = (inner: ScriptPlace): void => {
    for (const part of nodesIn(node)) place.read(inner, part);
  };
  const looping = (): ScriptPlace => block({ ...place, until: node.end, loop: place.loop ?? node.start });
  switch (node.type) {
    case "ImportDeclaration":
      importing(place, node);
      return;
    case "ExportNamedDeclaration":
    case "ExportAllDeclaration":
      exporting(place, node);
      return;
    case "ExportDefaultDeclaration":
      exportAs(place, "default", place.read(place, node.declaration));
      return;
    case "TSExportAssignment":
      exportAs(place, WHOLE, place.read(place, node.expression));
      return;
    case "TSImportEqualsDeclaration": {
      const source = node.moduleReference;
      const value =
        source.type === "TSExternalModuleReference"
          ? moduleNamed(place, place.read(place, source.expression), true)
          : namedBy(place, source);
      bind(place, node.id.name, value, undefined);
      return;
    }
    case "VariableDeclaration":
      for (const { id, init, end } of node.declarations) {
        const value = init
          ? place.read(place, init)
          : add(place, place.lineOf(id), { kind: "literal", value: undefined });
        assign(node.kind === "var" ? { ...place, scope: frameOf(place.scope) } : place, id, value, end, true);
      }
      return;
    case "TSTypeAliasDeclaration":
    case "TSInterfaceDeclaration": {
      const inner = withTypeParameters(place, node);
      const value =
        node.type === "TSTypeAliasDeclaration"
          ? readAnnotation(inner, node.typeAnnotation)
          : readInterface(
              inner,
              node,
              node.extends.map((one) => readAnnotation(inner, one)),
              node.body.body,
            );
      if (!place.scope.variables.has(node.id.name)) bind(place, node.id.name, value, undefined);
      return;
    }
    case "TSEnumDeclaration":
    case "TSModuleDeclaration":
      if (node.id.type === "Identifier" && !place.scope.variables.has(node.id.name))
        bind(place, node.id.name, unknown(place, 0), undefined);
      place.read(block(), node.body);
      return;
    case "TSEnumMember":
      place.read(place, node.initializer);
      return;
    case "ExpressionStatement": {
      const value = place.read(place, node.expression);
      if (node.expression.type !== "AssignmentExpression") inRole("discarded", value);
      return;
    }
    case "ReturnStatement":
      if (node.argument) returned(place, place.read(place, node.argument));
      return;
    case "IfStatement": {
      const { test, consequent, alternate } = node;
      const guarded = place.guarded ?? flag(FEATURE_TEST.test(place.source.slice(test.start, test.end)));
      const inner = { ...place, guarded, until: consequent.end };
      if (test.type === "BinaryExpression" && test.operator === "instanceof")
        narrowed(
          inner,
          place.read(place, test.left),
          inRole("tested", place.read(place, test.right)),
          consequent.start,
        );
      else inRole("discarded", place.read({ ...place, guarded }, test));
      place.read(inner, consequent);
      place.read({ ...inner, until: node.end }, alternate);
      return;
    }
    case "SwitchCase":
      inRole("tested", place.read(place, node.test));
      for (const part of node.consequent) place.read({ ...place, until: node.end }, part);
      return;
    case "ForOfStatement":
    case "ForInStatement": {
      const inner = looping();
      const over = place.read(place, node.right);
      const value = node.type === "ForOfStatement" ? spreadItem(place, over) : unknown(place, over.line);
      const declared = node.left.type === "VariableDeclaration" ? node.left.declarations[0]?.id : undefined;
      assign(inner, declared ?? node.left, value, node.body.start, Boolean(declared));
      place.read(inner, node.body);
      return;
    }
    case "ForStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      all(looping());
      return;
    case "CatchClause": {
      const inner = block({ ...place, until: node.end });
      if (node.param) assign(inner, node.param, unknown(place, 0), node.start, true);
      place.read(inner, node.body);
      return;
    }
    case "BlockStatement":
    case "SwitchStatement":
    case "StaticBlock":
      all(block());
      return;
    case "LabeledStatement":
      place.read(place, node.body);
      return;
    case "BreakStatement":
    case "ContinueStatement":
    case "MetaProperty":
    case "TSIndexSignature":
      return;
    default:
      all(place);
  }
}
