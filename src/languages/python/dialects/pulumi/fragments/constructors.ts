import { distinct } from "../../../../../model/order.ts";
import { type Block, block, isWhole, parameterName, type Rebuilt } from "../../../fragments/block.ts";
import { classesIn, RESOURCE, takesArgs } from "./names.ts";

const OPTIONS = ["resource_name: str", "opts: Optional[pulumi.ResourceOptions] = None"];

/** Completes the constructors, so that the dialect reads a partial class as it does a whole one. */
export function fill({ before, after }: Rebuilt): void {
  const sides = [before, after].map((module) => new Map(classesIn(module).map((owner) => [owner.name, owner])));
  const keywordsOf = (owner: Block | undefined): Block | undefined =>
    owner?.children.find(
      (each) => each.name === "__init__" && !takesArgs(each) && !each.parameters.includes("**kwargs"),
    );
  const pairs = distinct(sides.flatMap((side) => [...side.keys()])).map((name) => sides.map((side) => side.get(name)));
  for (const pair of pairs) {
    const owners = pair.filter((owner) => owner !== undefined);
    const [owner] = owners;
    const isResource = RESOURCE.test(owner?.text ?? "");
    if (!owner || owners.every(isWhole) || !(isResource || owner.decorators.includes("@pulumi.input_type"))) continue;
    const argsName = [`${owner.name}InitArgs`, `${owner.name}Args`].find((name) =>
      sides.some((side) => side.has(name)),
    );
    const constructors = owners.map((each) => {
      const found =
        keywordsOf(each) ??
        block("def", { name: "__init__", text: "(\0):", gaps: { body: [0], head: [0], docs: [0] } });
      if (!each.children.includes(found)) each.children.unshift(found);
      return found;
    });
    // An input that only its docs, its default or its sibling shows is there on both sides.
    const mentioned = owners.map((each, index) => {
      const sibling = isResource && argsName ? keywordsOf(sides[pair.indexOf(each)]?.get(argsName))?.parameters : [];
      const body = each.children
        .filter(({ name }) => /_init/.test(name))
        .flatMap(({ children }) => children.map(({ text }) => text))
        .join("\n");
      const getters = isResource
        ? []
        : each.children.filter(({ parameters }) => parameters[0] === "self").map(({ name }) => name);
      const written = [
        ...`${constructors[index]?.docs}\n${body}`.matchAll(/:param .*?\b(\w+):(?= |$)|^if (\w+) is (?:not )?None/gm),
      ].map((match) => match[1] ?? match[2] ?? "");
      return [...written, ...getters, ...(sibling ?? []).map(parameterName)];
    });
    const declared = new Set(constructors.flatMap(({ parameters }) => parameters.map(parameterName)));
    const implied = distinct(mentioned[0] ?? []).filter(
      (name) =>
        /^(?!opts$|resource_name$)[a-z]/.test(name) &&
        !declared.has(name) &&
        mentioned.every((names) => names.includes(name)),
    );
    constructors.forEach((method, index) => {
      const inputs = method.parameters.filter(
        (each) =>
          !/^(__self__|\*|__props__=None)$/.test(each) && !(isResource && /^(resource_name: str$|opts\b)/.test(each)),
      );
      const extra = implied.map((name) => `${name}=None`);
      method.parameters = isResource
        ? ["__self__", ...OPTIONS, ...inputs, ...(extra.length ? ["*"] : []), ...extra]
        : ["__self__", ...(inputs.length + extra.length ? ["*"] : []), ...inputs, ...extra];
      const each = owners[index];
      if (isResource && each)
        fillResource(
          each,
          method,
          argsName ?? `${owner.name}Args`,
          owners.every((one) => one.children.some(hasArgs)),
        );
      else if (each)
        each.children = each.children.filter(
          ({ name, parameters }) =>
            parameters[0] !== "self" || method.parameters.some((one) => parameterName(one) === name),
        );
    });
  }
}

function hasArgs({ name, parameters }: Block): boolean {
  return name === "__init__" && parameters.some((each) => /^args\b/.test(each));
}

function fillResource(owner: Block, keywords: Block, argsName: string, showsArgs: boolean): void {
  const seen = owner.children.find(takesArgs);
  const args = (showsArgs && seen?.parameters.find((each) => /^args\b/.test(each))) || `args: ${argsName}`;
  const byArgs = block("def", {
    name: "__init__",
    text: "(\0):",
    parameters: ["__self__", OPTIONS[0] ?? "", args, OPTIONS[1] ?? ""],
  });
  const main = block("def", { name: "__init__", text: "(\0):", parameters: ["__self__", "*args", "**kwargs"] });
  main.children.push(block("statement", { text: "__self__._internal_init(*args, **kwargs)" }));
  keywords.decorators = byArgs.decorators = ["@overload"];
  keywords.children = [];
  const others = owner.children.filter(({ name }) => name !== "__init__");
  for (const method of others) if (method.name === "_internal_init") method.parameters = ["__self__"];
  owner.children = [keywords, byArgs, main, ...others];
}
