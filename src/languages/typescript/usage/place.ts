import type { Node } from "oxc-parser";
import type { DraftPlace } from "../../../impact/draft.ts";
import type { Expression, Spelling } from "../../../impact/form.ts";

export interface ScriptPlace extends DraftPlace {
  source: string;
  lineOf(node: { start: number }): number;
  /** Reads any node, for the parts of the frontend that expressions are made of. */
  read(place: ScriptPlace, node: Node | null | undefined): Expression;
  /** What `this` is. */
  receiver?: Expression;
}

/** The name of a property, where it is spelled out. */
export function keyOf(key: Node, computed: boolean): string | undefined {
  if (key.type === "Literal") return String(key.value);
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  return key.type === "Identifier" && !computed ? key.name : undefined;
}

/** Where a name or a key is written, without its quotes. */
export function spell({ type, start, end }: Node, shared?: Spelling["shared"]): Spelling {
  return type === "Literal" ? { start: start + 1, end: end - 1 } : { start, end, shared };
}

export function nodesIn(node: Node): Node[] {
  return Object.values(node)
    .flat()
    .filter((part): part is Node => typeof part?.type === "string");
}
