import { PastLimit, pastLimit } from "../../../model/limits.ts";
import { byText, distinct } from "../../../model/order.ts";
import { Problem } from "../../../model/problem.ts";
import type { Files, Reading } from "../../../model/release.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";
import type { SchemaSymbol } from "../model.ts";
import { readCrds } from "./crd.ts";
import { buildLibrary, type Library } from "./documents.ts";
import { dropIgnoredSiblings, findUnread } from "./drafts.ts";
import type { Frontend } from "./frontend.ts";
import { readIdentity } from "./identity.ts";
import { compact } from "./json.ts";
import { readJsonSchema } from "./json-schema.ts";
import { readOpenApi } from "./openapi/index.ts";
import { readPulumi } from "./pulumi/index.ts";
import { buildWalker } from "./walker.ts";

/** The schemas among a release's files. `origin` is how errors name the source. */
export function schemasIn(files: Files, origin: string): Library {
  const library = buildLibrary(files, origin);
  if (library) return library;
  throw new Problem(
    `${origin} is not a JSON Schema, an OpenAPI description, a Pulumi package schema or a CRD.`,
    'Check the path. A JSON Schema that has no "type" or "properties" needs a "$schema".',
  );
}

export function readSchema(files: Files, origin: string): Reading {
  const library = schemasIn(files, origin);
  dropIgnoredSiblings(library);
  const { symbols: found, namespaces = [], packaging } = frontendWithinLimits(library);
  const symbols = new Map<string, ApiSymbol>();
  for (const symbol of found.toSorted((a, b) => byText(a.id, b.id))) {
    const first = symbols.get(symbol.id);
    if (first) library.warnings.push(`${symbol.file} defines ${symbol.id} again. The one in ${first.file} counts.`);
    else symbols.set(symbol.id, symbol);
  }
  const gaps = [...findUnread(library), ...library.gaps];
  const ids = distinct(
    found.flatMap(({ namespace, operation }: SchemaSymbol) => [namespace, ...(operation?.tags ?? []).filter(Boolean)]),
  ).sort(byText);
  return {
    ...compact(readIdentity(library)),
    snapshot: {
      language: library.language,
      namespaces: new Map(ids.map((id) => [id, namespaces.find((one) => one.id === id) ?? { id }])),
      symbols,
      packaging,
      gaps,
    },
    warnings: [...library.warnings, ...gaps.map(({ file, reason }) => `${file}: ${reason}, so changes may be missed.`)],
  };
}

/** Going on without a file would report all that it holds as removed. */
function frontendWithinLimits(library: Library): Frontend {
  try {
    return chooseFrontend(library);
  } catch (error) {
    throw error instanceof PastLimit ? pastLimit(library.shown(error.file), error.message) : error;
  }
}

function chooseFrontend(library: Library): Frontend {
  switch (library.language) {
    case "jsonschema":
      return readJsonSchema(buildWalker(library));
    case "openapi":
      return readOpenApi(buildWalker(library));
    case "crd":
      return readCrds(buildWalker(library));
    case "pulumi":
      return readPulumi(library);
  }
}
