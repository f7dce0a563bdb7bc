// A schema's fields as rows within rows. A named schema is only ever linked, so a page grows with its own schema alone.

import type { Validation } from "../../../model/constraints.ts";
import { typeText } from "../../../model/notation.ts";
import { counted } from "../../../model/sentence.ts";
import type { ApiSymbol, Direction, Member } from "../../../model/symbol.ts";
import { isPrimitive, literalText, primitive, type Type } from "../../../model/type.ts";
import { fieldTarget } from "../../catalog/fields.ts";
import type { Scope } from "../../catalog/links.ts";
import { fieldAnchor } from "../../catalog/slots.ts";
import { traitsOf } from "../../language.ts";
import { type FieldView, fieldView } from "../fields.ts";
import { type Fact, factOf, marksIf } from "../parts.ts";
import { type Abridge, createAbridger } from "./brevity.ts";
import { type ExampleView, exampleFacts, exampleViews } from "./examples.ts";
import { limitFacts } from "./limits.ts";

/** What a type says beyond its name. */
export interface Detail {
  facts: Fact[];
  rules: Validation[];
  notes: string[];
  folds: Fold[];
}

/** The fields of one inline object. */
export interface Fold {
  title: string;
  open: boolean;
  /** Said of this object alone, where it is one option of several. */
  detail?: Detail;
  rows: SchemaRow[];
  /** What becomes of fields that it does not declare. Empty where the schema does not say. */
  openness: string;
}

export interface SchemaRow {
  field: FieldView;
  detail: Detail;
  examples: ExampleView[];
  /** Rows that always show within it: a response's bodies and headers. */
  parts: SchemaRow[];
}

/** Where a row is, and what it takes from the rows around it. */
export interface RowPlace {
  scope: Scope;
  owner: ApiSymbol;
  steps: string[];
  direction: Direction | undefined;
  /** The release that the enclosing field came in, which need not be said again. */
  since?: string;
  /** The page's anchors so far. Options of a union may share a field's name, and the first has the anchor. */
  taken: Set<string>;
  abridge: Abridge;
  /** Users write the owner as a document, so its top fields start open. */
  isManifest: boolean;
}

/** Up to this many characters, an enum's values stand in place of its type. */
const LONGEST_ENUM = 48;

export function topOf(scope: Scope, owner: ApiSymbol): RowPlace {
  const [abridge, isManifest] = [createAbridger(scope, owner), Boolean(traitsOf(scope.language, owner).manifest)];
  return { scope, owner, steps: [], direction: owner.direction, taken: new Set(), abridge, isManifest };
}

/** With `open`, what it holds shows at once. `step` is its step in a path, where that is not its name. */
export function schemaRow(around: RowPlace, member: Member, open = false, step = member.name): SchemaRow {
  const { scope, owner, taken } = around;
  const steps = [...around.steps, step];
  const anchor = fieldAnchor(steps);
  const repeated = taken.has(anchor);
  taken.add(anchor);
  const direction = member.direction ?? around.direction;
  const short = around.abridge(member.docs, steps);
  const { history, marks, ...view } = fieldView(
    scope,
    { ...member, type: member.type && headline(member.type), ...(short && { docs: undefined }) },
    { anchors: [anchor], targets: [fieldTarget(owner, steps)], input: direction !== "output" },
  );
  // A field that was only moved here from a named schema has no entry in the notes, and is not new.
  const since = history?.since?.href.includes("#") ? history.since : undefined;
  const detail = buildDetail({ ...around, steps, direction, since: since?.text ?? around.since }, member.type, open);
  const isOneWay = !member.http && !around.isManifest && member.direction;
  return {
    field: {
      ...view,
      ...short,
      repeated,
      marks: [
        ...marksIf(direction === "output" && member.required, "always present"),
        ...marks,
        ...marksIf(isOneWay, direction === "output" ? "read-only" : "write-only"),
      ],
      facts: [...detail.facts, ...factOf("Style", [member.http?.style]), ...exampleFacts(member.examples)],
      history: history && { ...history, since: since?.text === around.since ? undefined : since },
    },
    detail: { ...detail, facts: [] },
    examples: exampleViews(scope, member.examples, open),
    parts: [],
  };
}

export function buildDetail(place: RowPlace, type: Type | undefined, open: boolean): Detail {
  const detail: Detail = { facts: [], rules: [], notes: [], folds: [] };

  /** `of` names the part of the value that is spoken of: "each item". */
  function describe(part: Type, steps: string[], of: string[]): void {
    const said = (words: string): string => (of.length ? `${words} (${of.join(", ")})` : words);
    const values = longEnum(part) ?? [];
    const facts = [...factOf("One of", values), ...limitFacts(part)];
    detail.facts.push(...facts.map((fact) => ({ ...fact, label: said(fact.label) })));
    detail.rules.push(...(part.constraints?.validations ?? []));
    if (part.constraints?.exclusive) detail.notes.push(`${said("Exactly one option must match")}.`);
    if (part.kind === "list") {
      for (const [at, item] of (part.prefix ?? []).entries())
        describe(item, [...steps, "[]"], [...of, `item ${at + 1}`]);
      describe(part.item, [...steps, "[]"], [...of, "each item"]);
    }
    if (part.kind === "map") describe(part.value, [...steps, "{}"], [...of, "each value"]);
    if (part.kind === "union") describeOptions(part.options, steps, of);
    if (part.kind !== "object") return;
    const { members, rest, patterned = [] } = part;
    const isTyped = rest && !isPrimitive(rest, "never") && (rest.constraints || !isPrimitive(rest, "unknown"));
    const openness = isPrimitive(rest, "never")
      ? "No other fields are allowed"
      : rest && !isTyped
        ? "Unknown fields are preserved"
        : "";
    if (isTyped && members.length + patterned.length === 0) {
      describe(rest, [...steps, "{}"], [...of, "each value"]);
      return;
    }
    const inside = { ...place, steps };
    const keys = [
      ...patterned.map(({ pattern, type }) => ({ name: `keys matching ${pattern}`, type })),
      ...(isTyped ? [{ name: "any other key", type: rest }] : []),
    ];
    const rows = [
      ...members.map((member) => schemaRow(inside, member, steps.length === 0 && place.isManifest)),
      ...keys.map((key) => schemaRow(inside, { ...key, kind: "field" }, false, "{}")),
    ];
    const title = foldTitle(members.length ? counted(members.length, "field") : "Keys", of);
    if (rows.length > 0) detail.folds.push({ title, open, rows, openness });
    else if (openness) detail.notes.push(`${said(openness)}.`);
  }

  function describeOptions(options: Type[], steps: string[], of: string[]): void {
    const real = options.filter((option) => !isPrimitive(option, "null"));
    const objects = real.filter((option) => option.kind === "object" && option.members.length > 0);
    for (const option of real) {
      if (objects.length > 1 && objects.includes(option)) {
        const { folds, ...own } = buildDetail({ ...place, steps }, option, false);
        const name = foldTitle(`Option ${objects.indexOf(option) + 1}`, of);
        for (const fold of folds) {
          const title = `${name}: ${[tagOf(option), fold.title].filter(Boolean).join(", ")}`;
          detail.folds.push({ ...fold, title, detail: { ...own, folds: [] } });
        }
      } else {
        const word = typeText(headline(option), { notation: place.scope.language.notation }).split(" ")[0];
        describe(option, steps, real.length > 1 && option.kind !== "list" ? [...of, `as ${word}`] : of);
      }
    }
  }

  if (type) describe(type, place.steps, []);
  return detail;
}

/** "3 fields of each item". That they are an object's goes without saying. */
function foldTitle(head: string, of: string[]): string {
  return [head, ...of.filter((words) => words.startsWith("each")).reverse()].join(" of ");
}

/** The field by which an option is known: `type "card"`. */
function tagOf(option: Type): string | undefined {
  const members = option.kind === "object" ? option.members : [];
  const [tag] = members.flatMap(({ name, type }) =>
    type?.kind === "literal" ? `${name} ${JSON.stringify(type.value)}` : [],
  );
  const required = members.filter((member) => member.required).map(({ name }) => name);
  return tag ?? (required.length > 0 && required.length <= 3 ? `with ${required.join(" and ")}` : undefined);
}

function longEnum(type: Type): string[] | undefined {
  const options = type.kind === "union" ? type.options : [];
  const values = options.flatMap((option) => (option.kind === "literal" ? literalText(option) : []));
  return values.join(" | ").length > LONGEST_ENUM ? values : undefined;
}

/** The type as the head of a row writes it: a long enum is `enum`, and its values are listed below. */
export function headline(type: Type): Type {
  if (type.kind === "list") return { ...type, item: headline(type.item) };
  if (type.kind === "map") return { ...type, value: headline(type.value) };
  if (type.kind === "object") return type.rest ? { ...type, rest: headline(type.rest) } : type;
  if (type.kind !== "union") return type;
  const isLong = longEnum(type) !== undefined;
  const options = type.options.map(
    (option): Type => (isLong && option.kind === "literal" ? { kind: "opaque", text: "enum" } : headline(option)),
  );
  return options.length > 0 ? { ...type, options } : primitive("never");
}
