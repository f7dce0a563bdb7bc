// What depends on the version of a format, and what of a document we do not read.
import { isMapping } from "../../../model/mapping.ts";
import type { Gap } from "../../../model/snapshot.ts";
import { ASSERTIONS } from "./conjuncts.ts";
import type { Document, Library } from "./documents.ts";
import { type Json, visitMappings } from "./json.ts";

/** Keywords of draft 3 and of validators' own, which restrict values. */
const UNREAD = /^(extends|disallow|divisibleBy|patternRequired|contentSchema|format(Exclusive)?M(in|ax)imum)$/;

const KNOWN_VERSIONS: [key: string, name: string, known: RegExp][] = [
  ["openapi", "OpenAPI", /^3(\.[012](\.|$)|$)/],
  ["swagger", "OpenAPI", /^2(\.0)?$/],
  ["$schema", "the dialect", /json-schema\.org\/(draft-0[4-7]\/|draft\/(2019-09|2020-12)\/)?schema|openapis\.org/],
  ["jsonSchemaDialect", "the dialect", /2020-12|openapis\.org/],
];

/** Up to draft 7 and OpenAPI 3.0, what stands beside a `$ref` restricts nothing. It is taken out of the documents. */
export function dropIgnoredSiblings({ documents }: Library): void {
  const ignores = ({ root }: Document): boolean =>
    /draft-0[3-7]/.test(String(root.$schema)) || /^(2|3(\.0|$))/.test(String(root.openapi ?? root.swagger));
  for (const { root } of documents.filter(ignores)) {
    visitMappings(root, (node) => {
      if (typeof node.$ref !== "string") return;
      for (const key of Object.keys(node)) if (ASSERTIONS.has(key) && node[key] !== true) delete node[key];
    });
  }
}

export function findUnread({ documents, language }: Library): Gap[] {
  return documents.flatMap(({ root, file }) => {
    const reasons = new Set(listUnknownVersions(root, language === "pulumi"));
    if (language !== "pulumi") {
      visitMappings(root, (node, holdsNames) => {
        for (const key of holdsNames || !(node.type || isMapping(node.properties)) ? [] : Object.keys(node))
          if (UNREAD.test(key)) reasons.add(`the keyword ${key} is not read`);
      });
    }
    return [...reasons].map((reason) => ({ file, reason, paths: [] }));
  });
}

function listUnknownVersions(root: Json, isExempt: boolean): string[] {
  return KNOWN_VERSIONS.flatMap(([key, name, known]) =>
    isExempt || root[key] === undefined || known.test(String(root[key]))
      ? []
      : `${name} ${root[key]} is read as the newest version that changebook knows`,
  );
}
