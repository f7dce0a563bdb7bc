// Loads a package's JavaScript on paper: no code is run, and nothing leaves these values.
import { posix } from "node:path";
import type { Files } from "../../../../model/release.ts";
import { codeAt } from "../manifest.ts";
import type { Parse, Source } from "../syntax.ts";
import { assign, evaluate } from "./expressions.ts";
import { EXPORTED, runBlock } from "./statements.ts";
import {
  createValue,
  type Environment,
  innerScope,
  type JsValue,
  type Machine,
  readProperty,
  unknownValue,
  writeProperty,
} from "./values.ts";

/** Past these, a call or a module has an unknown result. docs/typescript.md states them. */
const MOST = { steps: 2_000_000, calls: 12, modules: 60 };

export interface LoadedModule {
  scope: Environment;
  /** What `require` gives. */
  exports(): JsValue;
}

export function createLoader(files: Files, parse: Parse): (file: string) => LoadedModule {
  const modules = new Map<string, LoadedModule>();
  const running = new Set<unknown>();
  let [steps, depth] = [0, 0];
  const machine: Machine = { evaluate, call, require, step: () => ++steps < MOST.steps };

  function require(specifier: string, importer: Source): JsValue {
    const isRelative = /^\.\.?(\/|$)/.test(specifier);
    if (specifier.startsWith("#")) return unknownValue();
    if (!isRelative) return createValue("foreign", { from: specifier });
    const file = codeAt(files, posix.join(posix.dirname(importer.path), specifier));
    if (!file || depth > MOST.modules) return unknownValue();
    return load(file).exports();
  }

  function load(file: string): LoadedModule {
    const known = modules.get(file);
    if (known) return known;
    const source = parse(file, files.get(file) ?? new Uint8Array());
    const [module, exports] = [createValue("object"), createValue(source.error ? "unknown" : "object")];
    writeProperty(module, "exports", exports);
    const given = { module, exports, this: exports, [EXPORTED]: exports };
    const scope: Environment = { machine, source, variables: new Map(Object.entries(given)), frame: {} };
    // A bundle may have a `module` of its own.
    const isEsm = source.statements.some(({ type }) => type.startsWith("Export"));
    const loaded = { scope, exports: () => (isEsm ? exports : readProperty(module, "exports")) };
    modules.set(file, loaded);
    depth++;
    runBlock(source.statements, scope);
    depth--;
    return loaded;
  }

  function call({ code }: JsValue, given: JsValue[], self?: JsValue): JsValue {
    if (!code || !("params" in code.node) || running.has(code.node) || running.size > MOST.calls || !machine.step()) {
      for (const one of given) one.open = true;
      return unknownValue();
    }
    const { node } = code;
    const frame: Environment["frame"] = {};
    const scope = innerScope(code.scope, frame);
    if (node.type !== "ArrowFunctionExpression") {
      scope.variables.set("this", self ?? unknownValue());
      scope.variables.set("arguments", createValue("list", { items: given }));
    }
    running.add(node);
    for (const [at, pattern] of node.params.entries()) {
      if (pattern.type === "RestElement")
        assign(pattern.argument, createValue("list", { items: given.slice(at) }), scope, undefined, scope);
      else assign(pattern, given[at] ?? createValue("undefined"), scope, undefined, scope);
    }
    if (node.body?.type === "BlockStatement") runBlock(node.body.body, scope);
    else frame.result = evaluate(node.body, scope);
    running.delete(node);
    return node.async || node.generator ? unknownValue() : (frame.result ?? createValue("undefined"));
  }

  return load;
}
