// One example in several languages, as Pulumi's schemas write it: a run of fenced blocks.
import type { Code, Root, RootContent } from "mdast";
import { tab } from "../../markup/build.ts";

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

/** Turns each such run into tabs. */
export function groupLanguages(tree: Root): Root {
  const children: RootContent[] = [];
  let run = new Map<string, Code>();
  const close = (): void => {
    // Code followed by its settings in YAML is no choice.
    const isChoice = run.size - Number(run.has("YAML")) > 1;
    if (isChoice) children.push({ type: "tabs", children: [...run].map(([name, block]) => tab(name, [block])) });
    else children.push(...run.values());
    run = new Map();
  };
  for (const child of tree.children) {
    const name = child.type === "code" ? NAMES.get(child.lang ?? "") : undefined;
    if (!name || run.has(name)) close();
    if (name && child.type === "code") run.set(name, child);
    else children.push(child);
  }
  close();
  return { ...tree, children };
}
