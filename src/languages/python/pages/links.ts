// Python's own docs, and the roles of Sphinx's Python domain.
import { firstPart } from "../../../model/id.ts";
import type { ApiSymbol, Member } from "../../../model/symbol.ts";

const LIBRARY = "https://docs.python.org/3/library";

const BUILT_INS: [page: string, names: RegExp][] = [
  ["functions", /^(int|float|bool|complex|object|type|slice)$/],
  ["stdtypes", /^(str|bytes|bytearray|memoryview|list|tuple|dict|set|frozenset|range)$/],
  [
    "exceptions",
    /^((Base)?Exception|(User|Deprecation|Runtime)?Warning|(Value|Type|Key|Index|Lookup|OS|Runtime|Attribute|Import|Timeout|Connection|NotImplemented)Error)$/,
  ],
];

const TYPING = /^(Any|Literal|Optional|Union|Protocol|Generic|TypedDict|Self|NoReturn|Never|ClassVar|Final|Annotated)$/;
const ABSTRACT = /^((Mutable)?(Mapping|Sequence)|Callable|Awaitable|Coroutine|(Async)?(Iterable|Iterator|Generator))$/;

/** The modules whose page has the module's name, and an anchor for each class by its path. */
const MODULES =
  /^(abc|argparse|collections|contextlib|dataclasses|datetime|decimal|enum|fractions|io|ipaddress|logging|os|pathlib|queue|re|socket|ssl|subprocess|threading|types|typing|uuid|zoneinfo)$/;

export function builtInUrl(name: string): string | undefined {
  const page = BUILT_INS.find(([, names]) => names.test(name))?.[0];
  if (page) return `${LIBRARY}/${page}.html#${name}`;
  const path = TYPING.test(name) ? `typing.${name}` : ABSTRACT.test(name) ? `collections.abc.${name}` : name;
  if (path.startsWith("collections.abc.")) return `${LIBRARY}/collections.abc.html#${path}`;
  return /^\w+\.[A-Za-z]\w*$/.test(path) && MODULES.test(firstPart(path))
    ? `${LIBRARY}/${firstPart(path)}.html#${path}`
    : undefined;
}

export function inventoryRole(named?: ApiSymbol | Member): string {
  if (!named) return "py:module";
  if (!("id" in named)) return named.kind === "method" ? "py:method" : "py:attribute";
  return named.kind === "function"
    ? "py:function"
    : named.kind === "constant" || named.kind === "alias"
      ? "py:data"
      : "py:class";
}
