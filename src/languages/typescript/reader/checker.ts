// Asks TypeScript's own checker what a computed or inferred type is. It reads declarations, and runs none of the code.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import type { Span } from "oxc-parser";
import type TypeScript from "typescript";
import { memoized } from "../../../model/memoized.ts";
import { isJavaScript } from "../semantics/module-path.ts";
import type { Program } from "./names/program.ts";
import type { Source } from "./syntax.ts";

/** Past these, a type stays as it is written. They are counts, so the result does not depend on the machine. */
const MOST = { questions: 5000, characters: 20_000 };
const LIBRARIES = ["lib.es2023.d.ts"];

/** `written`: what a type comes to. `result`: what a function returns. `value`: the type of an expression. */
export type Question = "written" | "result" | "value";

/** The answer in TypeScript's syntax. Nothing where it is no plainer than what was asked. */
export type Ask = (question: Question, source: Source, span: Span) => string | undefined;

/** Loads the compiler. What it gives serves many releases, and parses the standard library once. */
export function loadChecker(): (program: Program) => Ask {
  // An `import` would first have Node scan all its megabytes for their exports, twice.
  const ts: typeof TypeScript = createRequire(import.meta.url)("typescript");
  const options: TypeScript.CompilerOptions = {
    strict: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    lib: LIBRARIES,
    types: [],
    skipLibCheck: true,
    jsx: ts.JsxEmit.Preserve,
  };
  const libraries = dirname(ts.getDefaultLibFilePath(options));
  const jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  const parse = (path: string, text: string): TypeScript.SourceFile =>
    ts.createSourceFile(path, text, { languageVersion: ts.ScriptTarget.ESNext, jsDocParsingMode }, true);
  const readLibrary = memoized((name) => parse(`/.lib/${name}`, readFileSync(join(libraries, name), "utf8")));
  const { TypeFlags: is, TypeFormatFlags: format } = ts;
  const deferred = is.Any | is.Conditional | is.IndexedAccess | is.Index | is.Substitution | is.Never;

  return (program) => {
    const sources = new Map<string, Source>(
      program.sources.flatMap((one) => (one.error || isJavaScript(one.path) ? [] : [[`/${one.path}`, one] as const])),
    );
    const host: TypeScript.CompilerHost = {
      getSourceFile: (path) =>
        path.startsWith("/.lib/")
          ? readLibrary(basename(path))
          : sources.has(path)
            ? parse(path, sources.get(path)?.text ?? "")
            : undefined,
      resolveModuleNameLiterals: (literals, importer) =>
        literals.map(({ text }) => {
          const source = sources.get(importer);
          const path = `/${source && program.fileFor(text, source)}`;
          const extension = /(\.d)?\.\w+$/.exec(path)?.[0] ?? "";
          return { resolvedModule: sources.has(path) ? { resolvedFileName: path, extension } : undefined };
        }),
      getDefaultLibFileName: () => `/.lib/${LIBRARIES[0]}`,
      getDefaultLibLocation: () => "/.lib",
      getCurrentDirectory: () => "/",
      getCanonicalFileName: (path) => path,
      getNewLine: () => "\n",
      useCaseSensitiveFileNames: () => true,
      fileExists: (path) => sources.has(path),
      readFile: (path) => sources.get(path)?.text,
      writeFile() {},
    };
    const compiled = ts.createProgram([...sources.keys()], options, host);
    const checker = compiled.getTypeChecker();
    let asked = 0;

    const findNode = (
      outer: TypeScript.Node,
      span: Span,
      test: (node: TypeScript.Node) => boolean,
    ): TypeScript.Node | undefined => {
      if (
        outer.end === span.end &&
        outer.getStart() <= span.start &&
        test(outer) &&
        (!ts.isTypeNode(outer) || outer.getStart() === span.start)
      )
        return outer;
      return ts.forEachChild(outer, (child) =>
        child.pos <= span.start && span.end <= child.end ? findNode(child, span, test) : undefined,
      );
    };
    const typeAt = (question: Question, node: TypeScript.Node): TypeScript.Type | undefined => {
      if (question === "value")
        return checker.getWidenedType(checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(node)));
      if (ts.isTypeNode(node)) return checker.getTypeFromTypeNode(node);
      const signature = ts.isFunctionLike(node) ? checker.getSignatureFromDeclaration(node) : undefined;
      return signature?.getReturnType();
    };
    const tests = { written: ts.isTypeNode, result: ts.isFunctionLike, value: ts.isExpression };

    return (question, source, span) => {
      const file = compiled.getSourceFile(`/${source.path}`);
      const node = file && ++asked <= MOST.questions ? findNode(file, span, tests[question]) : undefined;
      const type = node && typeAt(question, node);
      if (!type || type.flags & deferred) return undefined;
      // A name is as plain as its meaning, unless it is the very thing that was asked about.
      const expands = question === "written" ? format.InTypeAlias : 0;
      const text = checker.typeToString(type, node, format.NoTruncation | format.UseFullyQualifiedType | expands);
      return text.length > MOST.characters || /^\{ (-?readonly )?\[\w+ in /.test(text) ? undefined : text;
    };
  };
}
