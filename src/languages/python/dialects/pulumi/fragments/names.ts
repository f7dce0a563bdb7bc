// The generator writes every class alike, so a few lines tell which part of one they are.
import { type Block, definitionsIn, isWhole, parameterName, type Rebuilt, UNSEEN } from "../../../fragments/block.ts";

export const RESOURCE = /\(pulumi\.\w*Resource\)/;

export function nameUnseen({ path, before, after }: Rebuilt): void {
  for (const module of [before, after]) {
    if (!module || isWhole(module)) continue;
    nameClasses(path, module);
    for (const owner of classesIn(module)) nameMethods(path, owner);
  }
}

export function classesIn(module: Block | undefined): Block[] {
  return definitionsIn(module).filter(({ kind }) => kind === "class");
}

export function takesArgs({ name, parameters, docs }: Block): boolean {
  return (
    name === "__init__" && (parameters.some((each) => /^args\b/.test(each)) || /:param \S+ args:/.test(docs ?? ""))
  );
}

function nameClasses(path: string, module: Block): void {
  const stem = /(?:^|\/)([^/]+)\.py$/.exec(path)?.[1] ?? "";
  const resource = stem.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
  const isResourceFile = !/^(_|outputs$|get_)/.test(stem);
  const all = definitionsIn(module);
  let [isPastArgs, inputs] = [false, [] as string[]];
  for (const [index, owner] of all.entries()) {
    if (owner.kind !== "class") continue;
    isPastArgs ||= RESOURCE.test(owner.text);
    if (owner.name !== UNSEEN) continue;
    const following = all[index + 1];
    if (owner.indent > 0) {
      // A dictionary stands right above its class, and an edit to one is made to the other.
      const mentions = (line: string): boolean =>
        JSON.stringify(following).includes(JSON.stringify(/^\w+:/.exec(line)?.[0] ?? line).slice(1, -1));
      const lines = owner.seen
        .flatMap((text) => text.split("\n"))
        .map((line) => line.trim())
        .filter((line) => line.length > 8);
      const isSibling = following?.name.endsWith("Args") && lines.length > 0 && lines.every(mentions);
      const name =
        following?.kind === "statement" && following.name.endsWith("ArgsDict")
          ? following.name
          : isSibling
            ? `${following?.name}Dict`
            : undefined;
      if (name) Object.assign(owner, { name, text: `class ${name}(TypedDict):` });
    } else if (isResourceFile) {
      // A patch without headings: the file holds the input class, and then the resource.
      const text = owner.seen.join("\n");
      const names = owner.children[0]?.parameters.map(parameterName) ?? [];
      const isArgs = /pulumi\.set\(|__self__, \*/.test(text);
      isPastArgs ||=
        !isArgs &&
        (/\bopts\b|__props__|pulumi\.Output\[|ArgsDict|InputType/.test(text) ||
          names.some((name) => inputs.includes(name)));
      inputs = [...inputs, ...names];
      const name = isPastArgs
        ? resource
        : (classesIn(module).find((each) => each.name.endsWith("Args"))?.name ?? `${resource}Args`);
      const earlier = classesIn(module).find((each) => each.name === name);
      if (earlier && all.indexOf(earlier) < index) {
        earlier.children.push(...owner.children.splice(0));
        earlier.gaps.body.push(...owner.gaps.body);
      } else
        Object.assign(owner, {
          name,
          text: `class ${name}${isPastArgs ? `(pulumi.${stem === "provider" ? "Provider" : "Custom"}Resource)` : ""}:`,
        });
    }
  }
}

function nameMethods(path: string, owner: Block): void {
  const isResource = RESOURCE.test(owner.text);
  const isOutput = path.endsWith("/outputs.py") || /Result$/.test(owner.name);
  if (!isResource && !isOutput && !/Args$|^_\w+State$/.test(owner.name)) return;
  if (!isResource && owner.topless && owner.decorators.length === 0)
    owner.decorators = [`@pulumi.${isOutput ? "out" : "in"}put_type`];
  for (const method of owner.children.filter(({ kind }) => kind === "def")) {
    const text = method.seen.join("\n");
    const isGetter = method.parameters.join() === "self" && !method.name.startsWith("_");
    if (isGetter && method.topless && !method.decorators.some((each) => each.endsWith("property")))
      method.decorators.unshift("@property");
    if (method.topless && method.parameters[0] === "self" && method.parameters[1]?.startsWith("value"))
      method.decorators = [`@${method.name}.setter`];
    if (method.name !== UNSEEN) continue;
    const property = /^return pulumi\.get\(self, "(\w+)"\)/m.exec(text)?.[1];
    const earlier = owner.children.slice(0, owner.children.indexOf(method));
    if (property) Object.assign(method, { name: property, parameters: ["self"], decorators: ["@property"] });
    else if (/pulumi\.set\(self,/.test(text) || earlier.some(({ parameters }) => parameters[0] === "self" && !isOutput))
      continue;
    else if (!isResource) absorb(owner, method, "__init__", () => true);
    else if (
      /\bid: pulumi|opts\.id\b.*\n.*return|^return \w+\(resource_name/m.test(text) ||
      method.text.includes("->") ||
      earlier.some(({ name }) => name === "get")
    )
      continue;
    else if (method.parameters.some((each) => /^args\b/.test(each)) || /:param \S+ args:/.test(text))
      absorb(owner, method, "__init__", takesArgs);
    else {
      const keywords = earlier.find((each) => each.name === "__init__" && !takesArgs(each));
      const isBody = method.children.some((each) => each.text !== "...");
      const isLater = earlier.some((each) => each.name === "_internal_init" || takesArgs(each));
      if (isBody || (method.parameters.length > 0 && (keywords || isLater)))
        absorb(owner, method, "_internal_init", () => true);
      else if (
        !isLater &&
        !(keywords?.docs && !text.includes(":param") && keywords.docs.includes(method.docs?.trim() ?? ""))
      )
        absorb(owner, method, "__init__", (each) => !takesArgs(each));
    }
  }
}

/** Makes a nameless piece part of the method that it continues, or that method itself. */
function absorb(owner: Block, piece: Block, name: string, fits: (method: Block) => boolean): void {
  const method = owner.children
    .slice(0, owner.children.indexOf(piece))
    .find((each) => each.name === name && fits(each));
  if (!method) {
    piece.name = name;
    return;
  }
  const names = method.parameters.map(parameterName);
  method.parameters.push(...piece.parameters.filter((each) => !names.includes(parameterName(each))));
  method.children.push(...piece.children.splice(0));
  if (piece.docs !== undefined) method.docs = (method.docs ?? "") + piece.docs;
  if (piece.parameters.length > 0) method.gaps.head.push(...piece.gaps.head);
  if (piece.docs !== undefined) method.gaps.docs.push(...piece.gaps.docs);
  method.gaps.body.push(...piece.gaps.body);
}
