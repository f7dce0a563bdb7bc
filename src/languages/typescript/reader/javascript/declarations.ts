// Declarations for plain JavaScript, so that it is read as any package is. Each value gets a module of its own.
import { memoized } from "../../../../model/memoized.ts";
import type { Files } from "../../../../model/release.ts";
import type { Parse, Source } from "../syntax.ts";
import { collectTypedefs, isPrivate, translateType } from "./jsdoc.ts";
import { createLoader } from "./machine.ts";
import { isClass, type Line, type Writer, writeValue } from "./members.ts";
import { writeTypedef } from "./signatures.ts";
import { findVariable, type JsValue, listChain, listProperties, type Origin, setNameAndOrigin } from "./values.ts";

/** What the specifiers of the generated modules start with. */
export const GENERATED = "changebook:";

export interface Declared {
  source: Source;
  /** Its code may export more than was seen. */
  isOpen?: boolean;
}

/** Gives the declarations of a JavaScript file, or of a specifier that other such declarations name. */
export function createDeclarer(files: Files, parse: Parse): (key: string) => Declared {
  const load = createLoader(files, parse);
  const pending: (() => Source)[] = [];
  let imports = 0;
  const roots = new Set<JsValue>();
  const register = (write: () => Source): string => JSON.stringify(GENERATED + (pending.push(write) - 1));

  function toSource(path: string, lines: Line[]): Source {
    const text = lines.map((line) => line.text).join("\n");
    return { ...parse("generated.ts", new TextEncoder().encode(text)), path };
  }

  const specifierOf = memoized((value: JsValue): string =>
    register(() => toSource(value.origin?.source.path ?? "", writeValue(value, writer, roots.has(value)))),
  );

  const typedefsIn = memoized((source: Source) => {
    const all = [...collectTypedefs(source.comments.values())];
    const write = (): Source =>
      toSource(
        source.path,
        all.map(([name, { comment, tags }]) => ({
          text: `/*${comment || "*"} */ export type ${name}${writeTypedef(tags, (type) => writer.translate(type, source))};`,
        })),
      );
    return { names: new Set(all.map(([name]) => name)), specifier: register(write) };
  });

  const writer: Writer = {
    specifierOf,
    translate(written, source) {
      const type = translateType(written, (name) => {
        const { names, specifier } = typedefsIn(source);
        if (names.has(name)) return `import(${specifier}).${name}`;
        const value = findVariable(load(source.path).scope, name);
        return value && isClass(value) ? `import(${specifierOf(value)}).value` : undefined;
      });
      const text = `type T = ${type}\n;`;
      const { statements } = parse("generated.ts", new TextEncoder().encode(text));
      return statements.length === 1 && statements[0]?.end === text.length ? type : "any";
    },
  };

  function writeExport(name: string, value: JsValue, origin: Origin | undefined): string {
    const [key, from, path] = [JSON.stringify(name), JSON.stringify(value.from), value.path ?? []];
    if (isPrivate(origin?.comment) && !value.code) return "";
    if (value.from !== undefined && path.length === 0)
      return `import _${++imports} = require(${from}); export { _${imports} as ${key} };`;
    if (value.from !== undefined && path.length === 1)
      return `export { ${JSON.stringify(path[0])} as ${key} } from ${from};`;
    // One function may be offered under a second name, with a notice of its own.
    const isNoted = origin?.comment !== value.origin?.comment && origin?.comment?.includes("@deprecated");
    return `export { value as ${key} } from ${specifierOf(isNoted ? { ...value, origin } : setNameAndOrigin(value, name, origin))};`;
  }

  function declareFile(file: string): Declared {
    const { scope, exports } = load(file);
    const { source } = scope;
    if (source.error) return { source };
    const [whole, start] = [exports(), { source }];
    const lines: string[] = ["export {};"];
    if (whole.from !== undefined && !whole.path?.length) {
      lines.push(`import whole = require(${JSON.stringify(whole.from)}); export = whole;`);
      lines.push(`export * from ${JSON.stringify(whole.from)};`);
    } else if (whole.kind !== "object") {
      roots.add(setNameAndOrigin(whole, undefined, start));
      lines.push(`import { value } from ${specifierOf(whole)}; export = value;`);
    }
    for (const [name, { read, origin }] of listProperties(whole)) {
      const value = /^(#|(__esModule|prototype|constructor)$)/.test(name) ? undefined : read();
      if (value) lines.push(writeExport(name, value, origin ?? start));
    }
    for (const from of whole.stars ?? []) lines.push(`export * from ${JSON.stringify(from)};`);
    const isOpen =
      listChain(whole).some(({ open }) => open) || (whole.kind === "foreign" && Boolean(whole.path?.length));
    return { source: toSource(file, [{ text: lines.join("\n") }]), isOpen };
  }

  return (key) => {
    const write = key.startsWith(GENERATED) ? pending[Number(key.slice(GENERATED.length))] : undefined;
    return write ? { source: write() } : declareFile(key);
  };
}
