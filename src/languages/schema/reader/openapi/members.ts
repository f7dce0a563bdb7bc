// An operation's parameters, bodies, responses and headers, alike for OpenAPI 2 and 3.

import type { Carriage, Example } from "../../../../model/http.ts";
import type { Direction, Member } from "../../../../model/symbol.ts";
import { describedBy, readAnnotations, readExample } from "../annotations.ts";
import { collectConjuncts } from "../conjuncts.ts";
import { malformed } from "../frontend.ts";
import { compact, flag, type Json, listAt, objectAt, objectsIn, textAt, textsAt } from "../json.ts";
import { statedKinds } from "../overlap.ts";
import type { Located } from "../resolver.ts";
import { isBinary } from "../shapes.ts";
import type { Walker } from "../walker.ts";

interface Call {
  path: string;
  own: Located<Json>;
  /** The path item, whose parameters hold for each of its operations. */
  shared: Located<Json>;
  root: Json;
  /** The API is the caller. */
  swapped: boolean;
}

const PLACES = ["path", "query", "header", "cookie", "querystring", "body", "formData"];

/** In OpenAPI 3, media types and security schemes say what these hold. */
const IGNORED_HEADERS = /^(accept|content-type|authorization)$/i;

const COLLECTION_STYLES: Record<string, string> = {
  multi: "form, exploded",
  ssv: "spaceDelimited",
  pipes: "pipeDelimited",
  tsv: "tabDelimited",
};

export function collectMembers(call: Call, walker: Walker): Member[] {
  const { own, shared, swapped } = call;
  const declared = [shared, own]
    .flatMap(({ node, file }) =>
      listAt(node.parameters).map((parameter) => walker.resolver.followed({ node: parameter, file })),
    )
    .flatMap((parameter) => spellParameter(parameter, call, walker));
  const parameters = [...new Map(declared.map((one) => [keyOf(one.node, call.path), one]))];
  const inUrlOrHead = parameters.filter(([, { node }]) => node.in !== "body" && node.in !== "formData");
  const request = [
    ...inUrlOrHead.map(([key, parameter]): Member => {
      const { name = parameter.node.$ref, in: where = "query" } = parameter.node;
      const clashes = inUrlOrHead.some(([, { node }]) => node.name === name && node.in !== where);
      const http = { in: where as Carriage["in"], name: String(name) };
      return {
        ...valueMember(parameter, http, walker),
        name: clashes ? `${where} ${name}` : http.name,
        kind: "parameter",
        key,
      };
    }),
    ...readBodies(
      requestBody(
        call,
        parameters.map(([, one]) => one),
        walker,
      ),
      undefined,
      walker,
    ),
  ];
  const responses = walker.resolver.followed({ node: own.node.responses, file: own.file });
  const response = Object.entries(responses.node)
    .filter(([status]) => !status.startsWith("x-"))
    .flatMap(([status, node]) =>
      responseMembers(status, walker.resolver.followed({ node, file: responses.file }), call, walker),
    );
  const going = (members: Member[], direction: Direction): Member[] => members.map((one) => ({ ...one, direction }));
  return [...going(request, swapped ? "output" : "input"), ...going(response, swapped ? "input" : "output")];
}

/** The parameters that one stands for: none where the spec ignores it, and several for a whole query string. */
function spellParameter({ node, file }: Located<Json>, { root }: Call, walker: Walker): Located<Json>[] {
  const where =
    node.in === undefined
      ? undefined
      : PLACES.find((one) => one.toLowerCase() === String(node.in).trim().toLowerCase());
  if (node.in !== undefined && !where)
    throw malformed(
      walker.library,
      file,
      String(node.in),
      `the parameter ${node.name} is in "${node.in}", which is no place for one`,
    );
  if (where === "header" && root.openapi && IGNORED_HEADERS.test(String(node.name))) return [];
  if (where !== "querystring") return [{ node: { ...node, in: where }, file }];
  const form = objectAt(objectAt(node.content)["application/x-www-form-urlencoded"]);
  const { parts } = collectConjuncts([{ node: form.schema, file }], walker.resolver);
  const required = parts.flatMap((part) => textsAt(part.node.required));
  const fields = parts.flatMap((part) =>
    Object.entries(objectAt(part.node.properties)).map(([name, schema]) => ({
      node: { name, in: "query", schema, required: node.required === true && required.includes(name) },
      file: part.file,
    })),
  );
  return fields.length > 0 ? fields : [{ node: { ...node, in: "query" }, file }];
}

/** A path parameter is known by its place, and a header in any case. */
function keyOf({ name, in: where, $ref }: Json, path: string): string {
  const place = (path.match(/\{[^{}]*\}/g) ?? ([] as string[])).indexOf(`{${name}}`);
  if (where === "path" && place >= 0) return `path ${place}`;
  return `${where} ${where === "header" ? String(name).toLowerCase() : (name ?? $ref)}`;
}

function valueMember({ node, file }: Located<Json>, http: Carriage, walker: Walker): Omit<Member, "name" | "kind"> {
  const [mediaType, content] = objectsIn(node.content)[0] ?? [];
  // OpenAPI 2 writes the schema's keywords on the parameter itself.
  const schema = { node: node.schema ?? content?.schema ?? withoutFlag(node), file };
  const nodes = collectConjuncts([schema], walker.resolver).parts.map((part) => part.node);
  const isSeveral = statedKinds(nodes)?.some((kind) => kind === "array" || kind === "object");
  const examples = readExamples({ node, file }, walker);
  return compact({
    type: walker.typeOf([schema]),
    required: flag(node.required === true || http.in === "path"),
    ...readAnnotations([node, ...nodes]),
    ...(examples.length > 0 && { examples }),
    http: compact({
      ...http,
      allowsEmpty: flag(node.allowEmptyValue),
      style: mediaType ?? (isSeveral ? styleOf(node, http.in) : undefined),
    }),
  });
}

function withoutFlag({ required: _, ...schema }: Json): Json {
  return schema;
}

function styleOf({ style, explode, collectionFormat, type }: Json, where: string): string {
  const usual = where === "query" || where === "cookie" ? "form" : "simple";
  if (type) return COLLECTION_STYLES[String(collectionFormat)] ?? usual;
  const named = textAt(style) ?? usual;
  return named !== "deepObject" && (explode ?? named === "form") ? `${named}, exploded` : named;
}

/** The request's body as OpenAPI 3 writes it. */
function requestBody({ own, root }: Call, parameters: Located<Json>[], walker: Walker): Located<Json> {
  if (own.node.requestBody) return walker.resolver.followed({ node: own.node.requestBody, file: own.file });
  const consumes = own.node.consumes ?? root.consumes;
  const body = parameters.find(({ node }) => node.in === "body");
  if (body) return { ...body, node: { ...body.node, content: contentOf(consumes, body.node) } };
  const fields = parameters.map(({ node }) => node).filter((node) => node.in === "formData");
  if (fields.length === 0) return { node: {}, file: own.file };
  const required = fields.filter((field) => field.required === true).map(({ name }) => name);
  const properties = Object.fromEntries(fields.map((field) => [field.name, withoutFlag(field)]));
  const forms = textsAt(consumes).filter((type) => type.includes("form"));
  const content = contentOf(forms.length > 0 ? forms : ["application/x-www-form-urlencoded"], {
    schema: { type: "object", properties, required },
  });
  return { node: { required: required.length > 0, content }, file: own.file };
}

function contentOf(mediaTypes: unknown, { schema, examples }: Json): Json {
  const types = textsAt(mediaTypes).length > 0 ? textsAt(mediaTypes) : ["application/json"];
  return Object.fromEntries(types.map((type) => [type, { schema, example: objectAt(examples)[type] }]));
}

function readBodies({ node, file }: Located<Json>, status: string | undefined, walker: Walker): Member[] {
  return Object.entries(objectAt(node.content)).map(([mediaType, media]) => {
    const own = { node: objectAt(media), file };
    const { itemSchema: items, schema: whole } = own.node;
    const implied =
      isBinary(mediaType) && Object.keys(objectAt(whole)).length === 0 ? { type: "string", format: "binary" } : whole;
    const schema = { node: items === undefined ? implied : { allOf: [whole ?? true], type: "array", items }, file };
    const said = readAnnotations(collectConjuncts([schema], walker.resolver).parts.map((part) => part.node));
    const examples = readExamples(own, walker);
    return compact<Member>({
      name: `${status ?? "body"} ${mediaType}`,
      kind: "field",
      key: `${status ?? "body"} ${mediaType.toLowerCase().replace(/;\s*charset=[^;]*|\s/g, "")}`,
      type: walker.typeOf([schema]),
      required: flag(node.required),
      docs: status ? undefined : textAt(node.description),
      examples: examples.length > 0 ? examples : said.examples,
      http: compact<Carriage>({ in: "body", status, mediaType }),
    });
  });
}

function responseMembers(code: string, { node, file }: Located<Json>, call: Call, walker: Walker): Member[] {
  const status = code === "default" ? code : code.toUpperCase();
  const content = node.schema ? contentOf(call.own.node.produces ?? call.root.produces, node) : node.content;
  return [
    { name: status, kind: "field", key: `status ${status}`, ...describedBy([node]), http: { in: "status", status } },
    ...readBodies({ node: { content }, file }, status, walker),
    ...objectsIn(node.headers)
      .filter(([name]) => !call.root.openapi || name.toLowerCase() !== "content-type")
      .map(
        ([name, header]): Member => ({
          ...valueMember(walker.resolver.followed({ node: header, file }), { in: "header", name, status }, walker),
          name: `${status} ${name}`,
          kind: "field",
          key: `${status} header ${name.toLowerCase()}`,
        }),
      ),
  ];
}

function readExamples({ node, file }: Located<Json>, walker: Walker): Example[] {
  if (node.example !== undefined) return [readExample(node.example)];
  return objectsIn(node.examples).flatMap(([name, written]) => {
    const { value, summary } = walker.resolver.followed({ node: written, file }).node;
    return value === undefined ? [] : readExample(value, name, textAt(summary));
  });
}
