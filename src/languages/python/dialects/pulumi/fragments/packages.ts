// The files that the generator writes around the seen ones: each package's exports, and the types that are named.

import { posix } from "node:path";
import { firstPart, idParts } from "../../../../../model/id.ts";
import { SIDES } from "../../../../../model/patch.ts";
import { block, definitionsIn, isWhole, type Rebuilt, renderSource } from "../../../fragments/block.ts";
import { STAND_IN, type Supply } from "../../../fragments/dialect.ts";
import { collectImports, namesIn } from "../../../fragments/imports.ts";

const BODY = `:\n    """${STAND_IN}"""\n`;
const IMPORTS = "import pulumi\nfrom typing import TypedDict\n";
const REFERENCE =
  /['"]((?:_\w+\.)?(?:\w+\.)*?)(outputs\.[A-Z]\w*|[A-Z]\w*Args(?:Dict)?)['"](?=[\],)]| =|:)|args: (?:Optional\[)?(\w+Args)\b/g;

export function supplyPackages(modules: Rebuilt[], supply: Supply): void {
  const byPath = new Map(modules.map((module) => [module.path, module]));
  const defined = new Set(
    modules.flatMap(({ path, before, after }) =>
      [...namesIn(before), ...namesIn(after)].map((name) => keyOf(path, name)),
    ),
  );
  const made = new Set<string>();
  const standIn = (path: string, name: string, head: string): void => {
    if (defined.has(keyOf(path, name))) return;
    defined.add(keyOf(path, name));
    made.add(path);
    supply(path, `${IMPORTS}${head}${BODY}`);
  };

  for (const module of modules) {
    const folder = posix.dirname(module.path);
    const [root = ""] = module.path.split("/");
    if (!byPath.has(`${root}/_utilities.py`)) made.add(`${root}/_utilities.py`);
    for (const side of SIDES) {
      const own = module[side];
      if (!own || module.path.endsWith("/__init__.py")) continue;
      const imports = new Set(isWhole(own) ? [] : ["import pulumi", `from ${root} import _utilities`]);
      for (const [, qualifier = "", quoted, bare] of renderSource(own).matchAll(REFERENCE)) {
        const name = quoted ?? bare ?? "";
        if (qualifier && !qualifier.startsWith("_")) continue;
        const home = qualifier
          ? posix.join(
              root,
              ...idParts(qualifier.slice(1)).filter((part, index) => index > 0 || !/^root(_inputs)?$/.test(part)),
            )
          : folder;
        const alias = firstPart(qualifier);
        if (alias && !isWhole(own))
          imports.add(`import ${/^_root/.test(alias) ? root : `${root}.${alias.slice(1)}`} as ${alias}`);
        if (name.startsWith("outputs.")) {
          standIn(`${home}/outputs.py`, name.slice(8), `@pulumi.output_type\nclass ${name.slice(8)}(dict)`);
          if (!qualifier && !isWhole(own)) imports.add("from . import outputs");
          continue;
        }
        const args = name.replace(/Dict$/, "");
        standIn(`${home}/_inputs.py`, args, `@pulumi.input_type\nclass ${args}`);
        if (name !== args) standIn(`${home}/_inputs.py`, name, `class ${name}(TypedDict)`);
        if (!qualifier && !isWhole(own) && !module.path.endsWith("/_inputs.py") && !namesIn(own).includes(name))
          imports.add(`from ._inputs import ${name}`);
      }
      if (!isWhole(own)) supply(module.path, `${[...imports].join("\n")}\n`, side);
    }
  }

  const exported = new Set<string>();
  for (const module of modules.filter(({ path }) => path.endsWith("/__init__.py"))) {
    const stars = SIDES.map((side) =>
      collectImports(module.path, module[side])
        .filter(({ name }) => name === "*")
        .map(({ from }) => `${from}.py`),
    );
    for (const [index, side] of SIDES.entries()) {
      for (const path of stars[index] ?? []) {
        exported.add(path);
        // An export that came or went, of a module that the patch does not show.
        if (byPath.has(path) || made.has(path) || stars[1 - index]?.includes(path) || /\/_\w+\.py$/.test(path))
          continue;
        const stem = posix.basename(path, ".py");
        const name = stem.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
        supply(
          path,
          `${IMPORTS}${stem.startsWith("get_") ? `def ${stem}()` : `class ${name}(pulumi.CustomResource)`}${BODY}`,
          side,
        );
      }
    }
  }
  for (const path of new Set([...byPath.keys(), ...made])) {
    const [folder, stem] = [posix.dirname(path), posix.basename(path, ".py")];
    const module = byPath.get(path) ?? { before: block("module"), after: block("module") };
    for (const side of SIDES) {
      if (!module[side]) continue;
      if (stem === "_utilities" && !definitionsIn(module[side]).some(({ name }) => name === "get_env"))
        supply(path, "def get_env(): ...\n", side);
      const parent = byPath.get(`${folder}/__init__.py`)?.[side];
      if (exported.has(path) || (parent && isWhole(parent)) || /^(outputs$|_(?!inputs$|enums$))/.test(stem)) continue;
      supply(`${folder}/__init__.py`, `from .${stem} import *\n`, side);
    }
  }
}

/** Output types have a module of their own; all else shares its package's names. */
function keyOf(path: string, name: string): string {
  return `${path.endsWith("/outputs.py") ? path : posix.dirname(path)} ${name}`;
}
