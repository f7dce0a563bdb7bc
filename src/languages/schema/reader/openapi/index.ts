import { directionsByUse } from "../../../../model/direction.ts";
import type { Operation } from "../../../../model/http.ts";
import { isMapping } from "../../../../model/mapping.ts";
import { byText } from "../../../../model/order.ts";
import { stabilityOfPath } from "../../../../model/stability.ts";
import type { SchemaSymbol } from "../../model.ts";
import { describedBy } from "../annotations.ts";
import type { Document } from "../documents.ts";
import { type Frontend, malformed } from "../frontend.ts";
import { compact, flag, type Json, listAt, objectAt, objectsIn, textAt, textsAt } from "../json.ts";
import type { Located } from "../resolver.ts";
import type { Walker } from "../walker.ts";
import { readSecurity, readServers } from "./access.ts";
import { collectMembers } from "./members.ts";

const METHODS = ["get", "put", "post", "delete", "options", "head", "patch", "trace", "query"];

const PATH_KEYS = /^(\$ref|summary|description|servers|parameters|additionalOperations|x-.*)$/;

interface Route {
  path: string;
  item: Located;
  /** For a webhook or a callback, what its id starts with. */
  prefix?: string;
}

export function readOpenApi(walker: Walker): Frontend {
  const { documents } = walker.library;
  for (const { root, file } of documents) {
    const schemas = objectsIn(objectAt(root.components).schemas ?? root.definitions);
    for (const [name, node] of schemas) walker.name({ node, file }, name);
  }
  const operations = documents.flatMap((document) => {
    const { root, file } = document;
    if (!isMapping(root.paths ?? root.webhooks ?? root.components))
      throw malformed(
        walker.library,
        file,
        "paths",
        "this description has no mapping of paths, webhooks or components",
      );
    const routes = (holder: unknown, prefix?: string): Route[] =>
      objectsIn(walker.resolver.followed({ node: holder, file }).node)
        .filter(([path]) => !path.startsWith("x-"))
        .map(([path, node]) => ({
          path,
          prefix,
          item: { node, file: walker.resolver.followed({ node: holder, file }).file },
        }));
    return [...routes(root.paths), ...routes(root.webhooks ?? root["x-webhooks"], "webhook")].flatMap((route) =>
      operationsAt(route, document, walker),
    );
  });
  // A description with no operations is a library of schemas, which others refer to by name.
  const schemas = walker
    .symbols()
    .map(({ shared, ...symbol }) => (operations.length > 0 ? { ...symbol, shared } : symbol));
  const directions = directionsByUse(new Map([...operations, ...schemas].map((symbol) => [symbol.id, symbol])));
  const info = objectAt(documents[0]?.root.info);
  const home = textAt(objectAt(documents[0]?.root.externalDocs).url);
  return {
    symbols: [
      ...operations,
      ...schemas.map((symbol) => ({ ...symbol, direction: directions.get(symbol.id) ?? "both" })),
    ],
    namespaces: documents
      .flatMap(({ root }) => listAt(root.tags).map(objectAt))
      .map(({ name, description }) => compact({ id: textAt(name) ?? "", docs: textAt(description) })),
    packaging: compact({
      summary: textAt(info.summary) ?? textAt(info.title),
      readme: textAt(info.description),
      license: textAt(objectAt(info.license).identifier ?? objectAt(info.license).name),
      links: home ? { Documentation: home } : undefined,
    }),
  };
}

function operationsAt({ path, item, prefix }: Route, document: Document, walker: Walker): SchemaSymbol[] {
  const { node: shared, file } = walker.resolver.followed(item);
  for (const key of Object.keys(shared).filter((one) => !METHODS.includes(one) && !PATH_KEYS.test(one)))
    walker.library.gaps.push({
      file,
      reason: `the key ${key} of ${path} is not read`,
      paths: [`${key.toUpperCase()} ${path}`],
    });
  const methods = METHODS.flatMap((method) => (isMapping(shared[method]) ? [[method, shared[method]] as const] : []));
  return [...methods, ...objectsIn(shared.additionalOperations)].flatMap(([method, operation]) => {
    const own = walker.resolver.followed({ node: operation, file });
    const { node } = own;
    const id = [prefix, method.toUpperCase(), path].filter(Boolean).join(" ");
    const tags = textsAt(node.tags);
    const symbol = compact<SchemaSymbol>({
      id,
      name: id,
      key: id.replace(/\{[^{}$]*\}/g, "{}"),
      namespace: tags[0] || (prefix ? "webhooks" : "operations"),
      kind: "operation",
      file: own.file,
      stability: stabilityOfPath(path),
      ...describedBy([node, shared]),
      members: collectMembers(
        { path, own, shared: { node: shared, file }, root: document.root, swapped: Boolean(prefix) },
        walker,
      ),
      operation: compact<Operation>({
        method: method.toUpperCase(),
        path,
        webhook: flag(Boolean(prefix)),
        operationId: textAt(node.operationId),
        summary: textAt(node.summary ?? shared.summary),
        tags,
        servers: prefix ? undefined : readServers([node, shared, document.root]).sort(byText),
        security: readSecurity(
          node.security ?? (prefix ? undefined : document.root.security),
          document,
          walker.resolver,
        ),
      }),
    });
    const callbacks = (prefix ? [] : objectsIn(node.callbacks)).flatMap(([, callback]: [string, Json]) => {
      const found = walker.resolver.followed({ node: callback, file: own.file });
      return objectsIn(found.node).flatMap(([url, inner]) =>
        operationsAt(
          { path: url, item: { node: inner, file: found.file }, prefix: `${id} callback` },
          document,
          walker,
        ),
      );
    });
    return [symbol, ...callbacks];
  });
}
