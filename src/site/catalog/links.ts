import type { Target } from "../../model/change.ts";
import { familyOf } from "../../model/symbol.ts";
import type { Resolve } from "../text/render.ts";
import type { Outline } from "../twins/match.ts";
import { escapeName, pageUrl } from "../urls.ts";
import type { Catalog, Family } from "./catalog.ts";
import type { Comparisons } from "./comparisons.ts";
import { anchorsFor } from "./slots.ts";

/** A package's catalog, and the base under which its links lie. */
export interface Scope extends Catalog {
  base: string;
  /** The packages of the site, whose types it may name. */
  neighbours?: readonly Scope[];
  /** The packages that offer its API, itself among them. */
  twins?: readonly Twin[];
  /** Where the names and references in its docstrings and notes lead. */
  resolve?: Resolve;
  /** It is the reference as another release had it: see `editionsOf`. */
  isEdition?: true;
  /** A family's id → the URLs of the docs pages that name it, each with its title. */
  docsPages?: Map<string, Map<string, string>>;
}

export interface OpenPackage {
  scope: Scope;
  comparisons: Comparisons;
}

/** One of several packages that offer the same API. */
export interface Twin extends OpenPackage {
  /** Its language, or where another of them has that too, its name. */
  label: string;
  /** Of the release that its reference shows. */
  outline: Outline;
}

/** The package that has a symbol: this one, or else another in the same language. */
export function findHome(scope: Scope, symbolId: string): Scope {
  // Names in a schema are its own.
  if (scope.symbols.has(symbolId) || scope.language.semantics.structural) return scope;
  const others = scope.neighbours?.filter((one) => one.stored !== scope.stored && one.language === scope.language);
  return others?.find(({ symbols }) => symbols.has(symbolId)) ?? scope;
}

export function familyWith(scope: Catalog, symbolId: string): Family | undefined {
  const symbol = scope.symbols.get(symbolId);
  return symbol && scope.families.get(familyOf(symbol));
}

/** The link to a target, as exact as its page allows: never to an anchor that is not there. */
export function targetUrl(scope: Scope, target: Target): string | undefined {
  const [symbol, family] = [scope.symbols.get(target.symbol), familyWith(scope, target.symbol)];
  if (!symbol || !family) return undefined;
  const anchor = anchorsFor(symbol, target).find((candidate) => family.anchors.has(candidate));
  return pageUrl(scope.base, family.path, anchor);
}

export function namespaceUrl(scope: Scope, id: string): string | undefined {
  const area = scope.areas.get(id);
  return area && pageUrl(scope.base, area.path);
}

export function releaseUrl(scope: Scope, version: string, anchor?: string): string {
  return pageUrl(scope.base, scope.releasePaths.get(version) ?? `${scope.stored.slug}/releases`, anchor);
}

export function entryAnchorOf(id: string): string {
  return `entry-${escapeName(id, /[^\w-]/gu)}`;
}

export function packageUrl(scope: Scope, part?: "releases" | "api" | "compare"): string {
  return pageUrl(scope.base, part ? `${scope.stored.slug}/${part}` : scope.stored.slug);
}

export function filesUrl(scope: Scope, version: string, anchor?: string): string {
  return pageUrl(scope.base, `${scope.releasePaths.get(version)}/files`, anchor);
}
