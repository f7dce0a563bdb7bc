// A file of Kubernetes manifests, in YAML or JSON, in the common form.

import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments } from "yaml";
import { add, startDraft, unknown } from "../../../impact/draft.ts";
import type { Expression, Field, Module, Of } from "../../../impact/form.ts";
import type { CustomResource } from "../../../model/custom-resource.ts";

export function readManifests(file: string, source: string, resources: (CustomResource & { id: string })[]): Module {
  const place = startDraft(file);
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const read = new Map<unknown, Expression>();

  function expressionOf(node: unknown, document: Document): Expression {
    const known = read.get(node);
    if (known) return known;
    const line = isNode(node) ? lineAt(node.range?.[0]) : 0;
    // An anchor may hold its own alias.
    read.set(node, unknown(place, line));
    const value = fresh(node, line, document);
    read.set(node, value);
    return value;
  }

  function fresh(node: unknown, line: number, document: Document): Expression {
    if (isAlias(node)) return expressionOf(node.resolve(document), document);
    if (isSeq(node))
      return add(place, line, { kind: "list", items: node.items.map((item) => expressionOf(item, document)) });
    if (isScalar(node)) {
      const { value } = node;
      // What a template fills in could be anything.
      if (typeof value === "string" && /\{\{.*\}\}|\$\{\w+/.test(value)) return unknown(place, line);
      const isPlain =
        value === null || typeof value === "string" || typeof value === "number" || typeof value === "boolean";
      const start = source.slice(0, node.range?.[1]).indexOf(String(value), node.range?.[0]);
      const spelling = start < 0 ? undefined : { start, end: start + String(value).length };
      return isPlain ? add(place, line, { kind: "literal", value, spelling }) : unknown(place, line);
    }
    if (!isMap(node)) return unknown(place, line);
    const fields = new Map<string, Field>();
    for (const pair of node.items) {
      if (!isScalar(pair.key)) return unknown(place, line);
      const [name, value] = [String(pair.key.value), expressionOf(pair.value, document)];
      if (name !== "<<") fields.set(name, { name, value, line: lineAt(pair.key.range?.[0]) });
      else
        for (const merged of (value.kind === "list" ? value.items : [value]).flatMap((one) =>
          one.kind === "record" ? one.fields : [],
        ))
          if (!fields.has(merged.name)) fields.set(merged.name, merged);
    }
    return add(place, line, { kind: "record", fields: [...fields.values()], spreads: [] });
  }

  const { module } = place;
  // Text copied from a web page is indented with no-break spaces, and JSON may be with tabs.
  const text = source.replace(/^\s*[[{]/.test(source) ? /[\u00a0\t]/g : /\u00a0/g, " ");
  const objects = parseAllDocuments(text, { lineCounter, uniqueKeys: false, prettyErrors: false }).flatMap(
    (document) => {
      const [error] = document.errors;
      if (!error) return objectsIn(expressionOf(document.contents, document));
      module.fault ??= {
        line: lineAt(error.pos[0]),
        message: text.includes("{{")
          ? "this is a template, which must be rendered first"
          : `this does not parse (${error.message})`,
      };
      return [];
    },
  );
  module.documents = objects.flatMap((value) => {
    const [apiVersion, kind] = [textAt(value, "apiVersion"), textAt(value, "kind")];
    return resources
      .filter((one) => one.kind === kind && `${one.group}/${one.version}` === apiVersion)
      .map(({ id }) => {
        const { line = value.line, value: text } = findField(value, "apiVersion") ?? {};
        // An anchor's text may serve other documents too.
        const isOwn =
          text?.line === line && objects.filter((one) => findField(one, "apiVersion")?.value === text).length === 1;
        return { id, value, line, spelling: isOwn ? text.spelling : undefined };
      });
  });
  return module;
}

function findField({ fields }: Of<"record">, name: string): Field | undefined {
  return fields.find((field) => field.name === name);
}

function textAt(record: Of<"record">, name: string): string {
  const value = findField(record, name)?.value;
  return value?.kind === "literal" ? String(value.value) : "";
}

function objectsIn(value: Expression): Of<"record">[] {
  if (value.kind === "list") return value.items.flatMap((item) => (item.kind === "record" ? objectsIn(item) : []));
  if (value.kind !== "record") return [];
  const items = textAt(value, "kind").endsWith("List") ? findField(value, "items")?.value : undefined;
  return [value, ...(items ? objectsIn(items) : [])];
}
