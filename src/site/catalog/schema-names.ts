// Operations and custom resources have ids that make poor URLs and sort badly.
import type { ApiSymbol } from "../../model/symbol.ts";

const METHODS = ["GET", "HEAD", "QUERY", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE"];

/** `GET /carts/{id}` is at `get-carts-id`, and `Cart/v1` at `Cart.v1`. Missing where the id serves. */
export function formatPageName({ id, operation, customResource }: ApiSymbol): string | undefined {
  if (customResource) return id.replaceAll("/", ".");
  if (!operation) return undefined;
  const words = id.replace(`${operation.method} `, `${operation.method.toLowerCase()} `).match(/[\p{L}\p{N}_.]+/gu);
  return words?.join("-");
}

/** Lists keep the operations of a path together, reads first. */
export function sortNameOf({ operation }: ApiSymbol, name: string): string {
  return (operation ? `${operation.path} ${METHODS.indexOf(operation.method)}` : name).toLowerCase();
}
