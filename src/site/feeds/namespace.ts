// A namespace's reference as one Markdown file. It is joined from blocks of text, since one tree of a large namespace
// takes many times as long to write.

import type { RootContent } from "mdast";
import type { Phrase, Sentence } from "../../model/change.ts";
import { constraintTexts } from "../../model/constraints.ts";
import { nestedFields, pathText } from "../../model/nested.ts";
import { signatureText } from "../../model/notation.ts";
import { groupBy } from "../../model/order.ts";
import { formatList } from "../../model/sentence.ts";
import type { Described, Member, Signature } from "../../model/symbol.ts";
import type { Type } from "../../model/type.ts";
import { formatMarkdown, heading, link, list, listItem, paragraph } from "../../report/mdast.ts";
import { terminalSafe } from "../../report/terminal.ts";
import type { Area, Family } from "../catalog/catalog.ts";
import type { Scope } from "../catalog/links.ts";
import { listSlots, type SlotRole } from "../catalog/slots.ts";
import { traitsOf } from "../language.ts";
import { MARKDOWN_FILE, pageUrl } from "../urls.ts";
import { familyDocs } from "../views/family.ts";
import { valueText } from "../views/fields.ts";
import { presenceMarks } from "../views/marks.ts";
import { areasIn, listFamilies } from "../views/namespace.ts";
import { kindOf } from "../views/nouns.ts";
import { typeSpans } from "../views/spans.ts";
import { docsMarkdown } from "./docs.ts";
import type { Publisher } from "./publisher.ts";

const SIDES: Record<SlotRole, string> = {
  input: "Inputs",
  output: "Outputs",
  parameter: "Parameters",
  member: "Members",
};

export function namespaceMarkdown(scope: Scope, area: Area, { address }: Publisher): string {
  const { namespace, presence } = area;
  const version = presence.state === "current" ? scope.shown.version : presence.lastSeen;
  const whole = scope.language.pages.code ? "A namespace" : "Part";
  const standing = presenceMarks(presence).map(({ label }) => ` (${label})`);
  const inner = areasIn(scope, area).map(({ namespace: { id }, path }) =>
    listItem(paragraph([link([{ code: id }], address(pageUrl(scope.base, path) + MARKDOWN_FILE))])),
  );
  const blocks = [
    format(
      heading(1, [{ code: namespace.id }]),
      paragraph([`${whole} of ${scope.stored.name} ${version}`, ...standing, "."]),
    ),
    ...described(scope, namespace),
    inner.length > 0 ? format(heading(2, ["Namespaces"]), list(inner)) : "",
    ...listFamilies(area).flatMap((family) => familyBlocks(scope, family, address(pageUrl(scope.base, family.path)))),
  ];
  return terminalSafe(`${joinBlocks(blocks)}\n`);
}

function format(...blocks: RootContent[]): string {
  return formatMarkdown(blocks).trimEnd();
}

/** Its words must be our own, since only its code is escaped. */
function formatLine(sentence: Sentence): string {
  const formatCode = (code: string): string =>
    /^[^\s`](?:[^\n\r`]*[^\s`])?$/.test(code) ? `\`${code}\`` : format(paragraph([{ code }]));
  return sentence.map((phrase) => (typeof phrase === "string" ? phrase : formatCode(phrase.code))).join("");
}

function joinBlocks(blocks: string[]): string {
  return blocks.filter(Boolean).join("\n\n");
}

function formatItem(...blocks: string[]): string {
  return `- ${joinBlocks(blocks).replace(/\n(?=[^\n])/g, "\n  ")}`;
}

function familyBlocks(scope: Scope, family: Family, url: string): string[] {
  const { lead, symbols, name } = family;
  const plain = Boolean(lead.twin);
  const { notation } = scope.language;
  const { summary, manifest } = traitsOf(scope.language, lead);
  const typeOf = (type: Type): Phrase => ({
    code: typeSpans(scope, type, plain)
      .map(({ text }) => text)
      .join(""),
  });
  const calls = (callee: string, signatures: Signature[] = []): string[] =>
    signatures.map((signature) => signatureText(callee, signature, { notation }));
  const fieldsIn = (type: Type | undefined): string[] =>
    nestedFields(type).map(({ path, member }) => row({ ...member, name: pathText(path) }, true, true));

  function row(member: Member, input: boolean, nested = false): string {
    const { type, signatures, inheritedFrom } = member;
    if (inheritedFrom) return formatItem(formatLine([{ code: member.name }, ", from ", { code: inheritedFrom }]));
    const value = valueText(scope, member, plain);
    const stars = notation.restMark(member);
    const names = signatures ? calls(member.name, signatures) : [stars + member.name];
    const marks = [input && member.required && "required", member.secret && "secret", member.readonly && "read-only"];
    const limits = constraintTexts(type?.constraints).flatMap((code) => [", ", { code }]);
    const head = formatLine([
      ...formatList(
        names.map((code) => ({ code })),
        names.length,
      ),
      ...(type ? [": ", typeOf(type)] : []),
      ...(value === undefined ? [] : [" = ", { code: value }]),
      ...(member.http && !member.http.status && member.http.in !== "body"
        ? [format(paragraph([`, in ${member.http.in}`]))]
        : []),
      ...marks.flatMap((mark) => (mark ? `, ${mark}` : [])),
      ...limits,
    ]);
    const parameters = (signatures?.[0]?.parameters ?? []).filter(({ docs }) => docs).map((one) => row(one, true));
    return formatItem(head, ...described(scope, member), [...parameters, ...(nested ? [] : fieldsIn(type))].join("\n"));
  }

  const fact = (label: string, words: Sentence): Sentence => (words.length > 0 ? [` ${label} `, ...words, "."] : []);
  const paths = symbols.flatMap(({ id, aliases = [] }) => [id, ...(plain ? [] : aliases)]).map((code) => ({ code }));
  const declared = plain && lead.kind !== "function" ? [] : calls(name, lead.signatures);
  const takesInput = (lead.kind === "object" || Boolean(manifest)) && lead.direction !== "output";
  return [
    format(heading(2, [link([{ code: name }], url), ` (${kindOf(scope, lead).one})`])),
    formatLine([
      "Written ",
      ...formatList(paths, paths.length),
      ".",
      ...fact("Extends", formatList((plain ? [] : (lead.bases ?? [])).map(typeOf))),
      ...fact("Type:", lead.type && lead.kind !== "object" ? [typeOf(lead.type)] : []),
      ...fact("Value:", lead.value ? [{ code: lead.value.text }] : []),
    ]),
    declared.length > 0 ? format({ type: "code", value: declared.join("\n") }) : "",
    summary ? format(paragraph([summary])) : "",
    ...described(scope, { ...lead, docs: familyDocs(family) }),
    lead.kind === "alias" ? fieldsIn(lead.type).join("\n") : "",
    ...[...groupBy(listSlots(symbols), ({ side }) => side)].flatMap(([side, slots]) => [
      `### ${SIDES[side]}`,
      slots
        .map(({ member }) =>
          row(
            member,
            side === "input" || side === "parameter" || (!plain && takesInput) || member.direction === "input",
          ),
        )
        .join("\n"),
    ]),
  ];
}

function described(scope: Scope, { docs = "", deprecated, stability }: Described): string[] {
  return [
    stability ? `Stability: ${stability}.` : "",
    deprecated === undefined ? "" : "Deprecated.",
    deprecated && !docs.includes(deprecated) ? docsMarkdown(scope.texts, deprecated) : "",
    docsMarkdown(scope.texts, docs),
  ];
}
