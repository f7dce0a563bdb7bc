import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { Header, type HeaderData } from "tar";
import { type Tree, under } from "./scratch.ts";

export const CODE = { "shop/__init__.py": "def buy(item):\n    pass\n" };

export function zip(tree: Tree) {
  const entries = Object.entries(tree).map(([path, data]) => [path, new Uint8Array(Buffer.from(data))]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { mtime: "2020-01-01" }));
}

export function tar(entries: (HeaderData & { data?: string | Uint8Array })[]) {
  const blocks = entries.flatMap(({ data = "", ...fields }) => {
    const body = Buffer.from(data);
    const head = Buffer.alloc(512);
    new Header({ type: "File", mode: 0o644, size: body.length, mtime: new Date(0), ...fields }).encode(head);
    return [head, body, Buffer.alloc(-body.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

export function tarGz(tree: Tree) {
  return gzipSync(tar(Object.entries(tree).map(([path, data]) => ({ path, data }))));
}

export function wheel(version: string, code: Tree = CODE, name = "shop") {
  return zip({ ...code, [`${name}-${version}.dist-info/METADATA`]: metadata(name, version) });
}

export function sdist(version: string, code: Tree = CODE, name = "shop") {
  return tarGz(under(`${name}-${version}`, { ...project(version, code, name), "PKG-INFO": metadata(name, version) }));
}

export function project(version: string, code: Tree = CODE, name = "shop") {
  return { ...code, "pyproject.toml": `[project]\nname = "${name}"\nversion = "${version}"\n` };
}

export function wheelName(version: string, tags = "py3-none-any", name = "shop") {
  return `${name}-${version}-${tags}.whl`;
}

function metadata(name: string, version: string) {
  return `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n`;
}
