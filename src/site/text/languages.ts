// One example in several languages, as Pulumi's schemas write it: a run of fenced blocks.
import type { Element, Root, RootContent } from "hast";
import { element } from "./tidy.ts";

const NAMES = new Map(
  Object.entries({
    typescript: "TypeScript",
    javascript: "JavaScript",
    python: "Python",
    go: "Go",
    csharp: "C#",
    java: "Java",
    yaml: "YAML",
    hcl: "HCL",
  }),
);

/** Puts each such run in a group of captioned blocks, which a script turns into tabs. */
export function groupLanguages(tree: Root): Root {
  const children: RootContent[] = [];
  let run = new Map<string, Element>();
  const close = (): void => {
    const blocks = [...run].map(([value, block]) =>
      element("div", {}, [element("p", { className: ["language"] }, [{ type: "text", value }]), block]),
    );
    // Code followed by its settings in YAML is no choice.
    const isChoice = run.size - Number(run.has("YAML")) > 1;
    children.push(...(isChoice ? [element("div", { className: ["language-tabs"] }, blocks)] : run.values()));
    run = new Map();
  };
  for (const child of tree.children) {
    if (run.size > 0 && child.type === "text" && !child.value.trim()) continue;
    const name = languageOf(child);
    if (!name || run.has(name)) close();
    if (name && child.type === "element") run.set(name, child);
    else children.push(child);
  }
  close();
  return { ...tree, children };
}

function languageOf(node: RootContent): string | undefined {
  const code = node.type === "element" && node.tagName === "pre" ? node.children[0] : undefined;
  return code?.type === "element" ? NAMES.get(String(code.properties.className).replace("language-", "")) : undefined;
}
