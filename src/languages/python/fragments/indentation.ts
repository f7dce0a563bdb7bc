// Some pages lose their indentation.
import { type Block, block } from "./block.ts";
import { type Logical, STRING } from "./scan.ts";
import type { FragmentSide } from "./side.ts";

/** The depth that a line most likely had. */
export function guessedIndent({ stack }: FragmentSide, lines: Logical[], at: number): number {
  const { bare, blanksBefore } = lines.slice(at).find((line) => !line.bare.startsWith("@")) ?? {
    bare: "",
    blanksBefore: 0,
  };
  const inner = stack.at(-1) ?? block("module");
  const isEmpty =
    inner.kind !== "module" && inner.children.length === 0 && inner.docs === undefined && inner.gaps.body.length === 0;
  const within = (kind: Block["kind"]): Block | undefined => stack.findLast((each) => each.kind === kind);
  const below = (owner: Block | undefined): number => (owner && owner.kind !== "module" ? owner.indent + 4 : 0);
  if (/^(elif|else|except|finally)\b/.test(bare))
    return (
      stack.findLast(({ kind, text }) => kind === "compound" && !/^(else|finally)/.test(text))?.indent ??
      below(within("def"))
    );
  if (/^(async )?def /.test(bare)) {
    const isStatic = lines.slice(Math.max(at - 2, 0), at + 1).some((line) => line.bare === "@staticmethod");
    if ((isStatic || /^[^(]*\(\s*(self|cls|__self__)\b/.test(bare)) && within("class")) return below(within("class"));
    return isEmpty && inner.kind === "compound" ? below(inner) : 0;
  }
  if (bare.startsWith("class ")) return isEmpty && inner.kind === "compound" ? below(inner) : 0;
  if (isEmpty || (STRING.test(bare) && inner.kind !== "compound")) return below(inner);
  const hasEnded = /^(return|raise)\b|^\.\.\.$/.test(inner.children.at(-1)?.text ?? "") && inner.kind === "def";
  if (blanksBefore > 1 || hasEnded || /^(__all__\b|if (not MYPY|(\w+\.)?TYPE_CHECKING|__name__)\b)/.test(bare))
    return 0;
  return below(within("def") ?? within("class"));
}

/** Only indentation keeps the further lines of a `:param` from being read as the docs of its function. */
export function indentFields(owner: Block): void {
  const start = owner.docs?.search(/^:param /m) ?? -1;
  if (owner.docs && start >= 0) {
    const fields = owner.docs
      .slice(start)
      .replace(/^ *(?=[^:\s])/gm, "    ")
      .replace(/^ +(?=:\w)/gm, "");
    owner.docs = `${owner.docs.slice(0, start).replace(/^ +/gm, "")}${fields}`;
  }
  owner.children.forEach(indentFields);
}
