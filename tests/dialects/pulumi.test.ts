import { expect, test } from "vitest";
import { PYTHON_DIALECTS } from "../../src/languages/python/dialects/index.ts";
import { read } from "../readers/python/read.ts";

const HEAD = `import builtins as _builtins
import pulumi
from typing import Optional, Sequence, TypedDict, NotRequired, overload
from . import _utilities, outputs
`;

function resource(name, args) {
  return `${HEAD}from ._inputs import *
__all__ = ['${args}', '${name}']
@pulumi.input_type
class ${args}:
    def __init__(__self__, *, door_code: pulumi.Input[STR], city: Optional[pulumi.Input[STR]] = None):
        """
        The set of arguments for constructing a ${name} resource.
        :param pulumi.Input[STR] city: Where it stands.
        """
    @PROPERTY
    @pulumi.getter(name="doorCode")
    def door_code(self) -> pulumi.Input[STR]: ...
    @PROPERTY
    @pulumi.getter
    @_utilities.deprecated("""Cities are ignored.""")
    def city(self) -> Optional[pulumi.Input[STR]]: ...
class ${name}(pulumi.CustomResource):
    @overload
    def __init__(__self__, resource_name: str, opts: Optional[pulumi.ResourceOptions] = None,
                 city: Optional[pulumi.Input[STR]] = None, door_code: Optional[pulumi.Input[STR]] = None, __props__=None):
        """
        A place that sells things.
        """
    @overload
    def __init__(__self__, resource_name: str, args: ${args}, opts: Optional[pulumi.ResourceOptions] = None): ...
    def __init__(__self__, resource_name: str, *args, **kwargs):
        __self__._internal_init(resource_name, *args, **kwargs)
    def _internal_init(__self__, resource_name, opts=None, city=None, door_code=None, __props__=None):
        if opts.id is None:
            if city is None:
                city = (_utilities.get_env('SHOP_CITY', 'CITY') or 'Oslo')
            __props__.__dict__["door_code"] = None if door_code is None else pulumi.Output.secret(door_code)
        alias_opts = pulumi.ResourceOptions(aliases=[pulumi.Alias(type_="shop:old:${name}")])
        secret_opts = pulumi.ResourceOptions(additional_secret_outputs=["doorCode"])
        super(${name}, __self__).__init__('shop:index:${name}', resource_name, __props__, opts)
    @PROPERTY
    @pulumi.getter(name="doorCode")
    def door_code(self) -> pulumi.Output[STR]: ...
    @PROPERTY
    @pulumi.getter
    def shelves(self) -> pulumi.Output[Optional[Sequence['outputs.Shelf']]]: ...`;
}

const FILES = {
  "__init__.py": ["Store", "StoreList", "StorePatch", "HotPatch", "get_stock", "_inputs", "chain"]
    .map((name) => `from .${name} import *`)
    .join("\n"),
  "_utilities.py": "def get_env(*names): ...\ndef deprecated(message): ...",
  "Store.py": resource("Store", "StoreInitArgs"),
  "StoreList.py": resource("StoreList", "StoreListArgs"),
  "StorePatch.py": resource("StorePatch", "StorePatchArgs"),
  "HotPatch.py": resource("HotPatch", "HotPatchArgs"),
  "_inputs.py": `${HEAD}__all__ = ['ShelfArgs', 'ShelfArgsDict']
MYPY = False
if not MYPY:
    class ShelfArgsDict(TypedDict):
        top_row: NotRequired[pulumi.Input[STR]]
        """
        What is on top.
        """
elif False:
    ShelfArgsDict: TypeAlias = dict
@pulumi.input_type
class ShelfArgs:
    def __init__(__self__, *, top_row: Optional[pulumi.Input[STR]] = None): ...
    @PROPERTY
    @pulumi.getter(name="topRow")
    def top_row(self) -> Optional[pulumi.Input[STR]]: ...`,
  "outputs.py": `${HEAD}
@pulumi.output_type
class Shelf(dict):
    def __getitem__(self, key): ...
    def get(self, key, default=None): ...
    def __init__(__self__, *, top_row: STR): ...
    @PROPERTY
    @pulumi.getter(name="topRow")
    def top_row(self) -> STR: ...`,
  "get_stock.py": `${HEAD}
@pulumi.output_type
class GetStockResult:
    @PROPERTY
    @pulumi.getter
    def count(self) -> int: ...
class AwaitableGetStockResult(GetStockResult):
    def __await__(self): ...
def get_stock(sku: Optional[STR] = None, opts: Optional[pulumi.InvokeOptions] = None) -> AwaitableGetStockResult: ...
def get_stock_output(sku: Optional[pulumi.Input[STR]] = None, opts: Optional[pulumi.InvokeOptions] = None) -> pulumi.Output[GetStockResult]: ...`,
  "chain.py": `${HEAD}
class Chain(pulumi.ComponentResource):
    def __init__(self, name: str, size: int = 2, opts=None):
        super().__init__("shop:index:Chain", name, None, opts)`,
};

function sdk(prefix = "", dialects = PYTHON_DIALECTS) {
  const spelled = (text) => text.replaceAll("STR", `${prefix}str`).replaceAll("PROPERTY", `${prefix}property`);
  return read(Object.fromEntries(Object.entries(FILES).map(([path, text]) => [path, spelled(text)])), dialects);
}

const string = { kind: "primitive", name: "string" };

test("a resource has its inputs, outputs and tokens", async () => {
  const { symbol, parameter, member, type } = await sdk();
  expect(symbol("Store")).toMatchObject({
    kind: "resource",
    docs: "A place that sells things.",
    token: "shop:index:Store",
    tokenAliases: ["shop:old:Store"],
  });
  const names = symbol("Store").signatures.map(({ parameters }) =>
    parameters.map((each) => (each.plumbing ? `(${each.name})` : each.name)).join(" "),
  );
  expect(names).toEqual(["(resource_name) (opts) city door_code", "(resource_name) (args) (opts)"]);
  expect(parameter("Store", "door_code")).toStrictEqual({
    name: "door_code",
    kind: "parameter",
    type: string,
    annotation: "pulumi.Input[str] | None",
    required: true,
    wireName: "doorCode",
    secret: true,
  });
  expect(parameter("Store", "city")).toMatchObject({
    environment: ["SHOP_CITY", "CITY"],
    value: { text: '"Oslo"' },
    deprecated: "Cities are ignored.",
  });
  expect(member("Store", "door_code")).toMatchObject({ kind: "field", required: true, secret: true });
  expect([type("Store", "shelves"), member("Store", "shelves").required]).toEqual(["Sequence[Shelf]", undefined]);
  expect(symbol("Chain")).toMatchObject({ kind: "resource", token: "shop:index:Chain" });
});

test("input and output types are plain objects", async () => {
  const { symbol, parameter, member, names, namespaces } = await sdk();
  expect(symbol("StoreInitArgs")).toMatchObject({ kind: "object", direction: "input" });
  expect([symbol("StoreInitArgs").members, symbol("StoreInitArgs").docs]).toEqual([undefined, undefined]);
  expect(parameter("StoreInitArgs", "city").docs).toBe("Where it stands.");
  expect(member("ShelfArgsDict", "top_row")).toMatchObject({
    type: string,
    wireName: "topRow",
    docs: "What is on top.",
  });
  expect(symbol("outputs.Shelf")).toMatchObject({ kind: "object", direction: "output", namespace: "shop" });
  expect([names("outputs.Shelf"), symbol("outputs.Shelf").signatures]).toEqual([["top_row"], undefined]);
  expect([...namespaces.keys()]).toEqual(["shop"]);
});

test("twins share a family", async () => {
  const { ids, symbol } = await sdk();
  expect(Object.fromEntries(ids.map((id) => [id, Object.values(symbol(id).twin).join(" ")]))).toEqual({
    Store: "shop.Store main",
    StoreInitArgs: "shop.Store args",
    StorePatch: "shop.Store main patch",
    StorePatchArgs: "shop.Store args patch",
    StoreList: "shop.StoreList main shop.Store",
    StoreListArgs: "shop.StoreList args shop.Store",
    HotPatch: "shop.HotPatch main",
    HotPatchArgs: "shop.HotPatch args",
    ShelfArgs: "shop.Shelf args",
    ShelfArgsDict: "shop.Shelf dict",
    "outputs.Shelf": "shop.Shelf output",
    get_stock: "shop.get_stock main",
    get_stock_output: "shop.get_stock main",
    GetStockResult: "shop.get_stock output",
    AwaitableGetStockResult: "shop.get_stock output",
    Chain: "shop.Chain main",
  });
});

test("the spelling of built-ins changes nothing", async () => {
  expect((await sdk("_builtins.")).symbols).toStrictEqual((await sdk()).symbols);
});

test("without the dialect the plain reading stands", async () => {
  const { symbol, ids } = await sdk("", []);
  expect(ids).toEqual((await sdk()).ids);
  expect([symbol("Store").kind, symbol("Store").signatures.length]).toEqual(["class", 2]);
});
