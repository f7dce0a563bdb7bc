// The imports that fragments rarely show, and the exports that they do.

import { posix } from "node:path";
import { firstPart, idParts } from "../../../model/id.ts";
import { distinct } from "../../../model/order.ts";
import { SIDES } from "../../../model/patch.ts";
import { type Block, definitionsIn, isWhole, type Rebuilt } from "./block.ts";
import { STAND_IN, type Supply } from "./dialect.ts";

const TYPING =
  "Annotated Any AsyncGenerator AsyncIterable AsyncIterator Awaitable BinaryIO Callable ClassVar Collection ContextManager Coroutine Dict Final FrozenSet Generator Generic IO Iterable Iterator List Literal Mapping MutableMapping MutableSequence NamedTuple NoReturn NotRequired Optional Protocol Required Self Sequence Set TextIO Tuple Type TypeAlias TypedDict TypeVar TYPE_CHECKING Union overload final".split(
    " ",
  );
const HOMES: Record<string, string> = {
  ...Object.fromEntries(TYPING.map((name) => [name, "typing"])),
  ...{
    dataclass: "dataclasses",
    Enum: "enum",
    IntEnum: "enum",
    ABC: "abc",
    abstractmethod: "abc",
    cached_property: "functools",
    Path: "pathlib",
  },
};
const MODULES =
  /^_?(builtins|typing|typing_extensions|collections|os|sys|re|io|abc|enum|datetime|pathlib|dataclasses|functools|warnings|decimal|uuid|ssl|types)$/;

/** Imports for the standard names that a partial module uses and does not bind. */
export function likelyImports(source: string): string {
  const isBound = (name: string): boolean =>
    new RegExp(`^\\s*(class|def) ${name}\\b|^${name} ?[=:]|^\\s*(from \\S+ )?import .*\\b${name}\\b`, "m").test(source);
  const words = new Set(source.match(/(?<![\w.])[A-Za-z_]\w*(?:\.\w+)?/g));
  const imports = [...words].flatMap((word) => {
    const [head = "", attribute] = idParts(word);
    if (attribute && MODULES.test(head))
      return [[head, `import ${head.replace(/^_/, "")}${head[0] === "_" ? ` as ${head}` : ""}`]];
    if (attribute && /^_?(t|tp|te|ty|c?abc)$/.test(head) && HOMES[attribute] === "typing")
      return [[head, `import typing as ${head}`]];
    return Object.hasOwn(HOMES, head) ? [[head, `from ${HOMES[head]} import ${head}`]] : [];
  });
  return [...new Map(imports.map(([name = "", line]) => [name, line]))]
    .flatMap(([name, line]) => (isBound(name) ? [] : `${line}\n`))
    .join("");
}

export interface Imported {
  /** The path of the module, without its ending. */
  from: string;
  name: string;
  as: string;
}

/** What a module imports from its own package. */
export function collectImports(path: string, module: Block | undefined): Imported[] {
  return definitionsIn(module).flatMap(({ text }) => {
    const [, dots = "", dotted = "", names] =
      /^from (\.*)([\w.]*) import ([\s\S]*)/.exec(text.replace(/#.*/g, "")) ?? [];
    const relative = dotted.replaceAll(".", "/");
    const root = `/${path}`.indexOf(`/${firstPart(dotted)}/`);
    if (!names || (!dots && root < 0)) return [];
    const from = dots
      ? posix.join(posix.dirname(path), "../".repeat(dots.length - 1), relative)
      : path.slice(0, root) + relative;
    return [...names.matchAll(/(\*|\w+)(?:\s+as\s+(\w+))?/g)].map(([, name = "", as]) => ({
      from: from.replace(/\/$/, ""),
      name,
      as: as ?? name,
    }));
  });
}

function standIn(name: string): string {
  if (/^[A-Z_\d]+$/.test(name)) return `${name} = ...\n"""${STAND_IN}"""\n`;
  return `${/^_*[A-Z]/.test(name) ? `class ${name}` : `def ${name}()`}:\n    """${STAND_IN}"""\n`;
}

export function namesIn(module: Block | undefined): string[] {
  return distinct(definitionsIn(module).map(({ name }) => name)).filter((name) => /^\p{L}[^.]*$/u.test(name));
}

/** Gives each name that a seen `__init__.py` imports from an unseen place something to stand for it. */
export function supplyImported(modules: Rebuilt[], supply: Supply): void {
  const byPath = new Map(modules.map((module) => [module.path.replace(/(\/__init__)?\.pyi?$/, ""), module]));
  for (const module of modules.filter(({ path }) => /__init__\.pyi?$/.test(path))) {
    for (const side of SIDES) {
      for (const { from, name } of collectImports(module.path, module[side])) {
        const source = byPath.get(from);
        if (name === "*" || source === module || namesIn(source?.[side]).includes(name)) continue;
        if (!source || (source[side] && !isWhole(source[side])))
          supply(source?.path ?? `${from}.py`, standIn(name), side);
      }
    }
  }
}

/**
 * A private module's classes and functions are usually exported by its package. Those that came or went are not taken
 * to be, since the patch would show the export too. Returns the guessed names.
 */
export function supplyExports(modules: Rebuilt[], supply: Supply): Set<string> {
  const guessed = new Set<string>();
  const [old, next] = SIDES.map((side) => new Set(modules.flatMap((module) => namesIn(module[side]))));
  for (const module of modules) {
    const [, folder, stem] = /^(.*)\/(_[a-z]\w*)\.pyi?$/.exec(module.path) ?? [];
    if (!stem || /util|compat|internal|vendor|helper/.test(stem)) continue;
    const path = `${folder}/__init__.py`;
    const parent = modules.find((each) => each.path === path);
    const shown = new Set(
      [parent?.before, parent?.after].flatMap((side) =>
        collectImports(path, side).map(({ name, from }) => (name === "*" ? from : name)),
      ),
    );
    for (const side of SIDES) {
      if ((parent?.[side] && isWhole(parent[side])) || shown.has(`${folder}/${stem}`)) continue;
      for (const name of namesIn(module[side]).filter(
        (each) => !shown.has(each) && old?.has(each) && next?.has(each),
      )) {
        supply(path, `from .${stem} import ${name} as ${name}\n`, side);
        guessed.add(name);
      }
    }
  }
  return guessed;
}
