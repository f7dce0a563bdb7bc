// The one resolver of references, for docs pages, guides, docstrings and changelogs.
import { isDotted } from "../../model/id.ts";
import { memoized } from "../../model/memoized.ts";
import type { Scope } from "../catalog/links.ts";
import type { Findable } from "../search/format.ts";
import type { Destination, Reference, Resolve } from "../text/render.ts";
import { collectMentions } from "./mentions.ts";
import { findNamed, listCandidates, type Named } from "./symbols.ts";
import { findRepository, trackerUrl } from "./tracker.ts";

/** What the site knows beyond its packages. The docs fill it in once they are read. */
export interface Elsewhere {
  repository?: string;
  /** A label, term, page or symbol that the docs pages define. */
  inDocs?: Resolve;
  /** The same in other projects' inventories. */
  inInventories?: Resolve;
}

export interface Resolver {
  /** For the texts of one package, or without one for the site's own pages. */
  within(home?: Scope): Resolve;
  findSymbol(reference: Pick<Reference, "target" | "scope">, home?: Scope): Named | undefined;
  elsewhere: Elsewhere;
}

export function createResolver(packages: { scope: Scope; names: Findable[] }[], base: string): Resolver {
  const scopes = packages.map(({ scope }) => scope);
  const elsewhere: Elsewhere = {};
  const mentionsIn = memoized((slug) =>
    collectMentions(packages.flatMap(({ scope, names }) => (!slug || scope.stored.slug === slug ? names : []))),
  );

  const findSymbol: Resolver["findSymbol"] = ({ target, scope }, home) => {
    const homes = home ? [home, ...scopes.filter((one) => one !== home && one.language === home.language)] : scopes;
    for (const path of listCandidates(target, scope)) {
      for (const each of homes) {
        const found = findNamed(each, path);
        if (found) return found;
      }
    }
    return undefined;
  };

  function resolveMention({ kind, target }: Reference, home?: Scope): Destination | undefined {
    const found = mentionsIn(home?.stored.slug ?? "")(target.replace(/^\./, ""));
    // A role names a class such as `list` far more often than a stray member of that name.
    const fits = kind === "mention" || found?.kind === "symbol" || isDotted(target);
    return found && fits ? { href: base + found.path } : undefined;
  }

  function resolveSymbol(reference: Reference, home?: Scope): Destination | undefined {
    const found = findSymbol(reference, home);
    const own = found && { href: found.href };
    // A reader of the docs stays in the docs, and a reader of the reference in the reference.
    const inDocs = elsewhere.inDocs?.(reference) ?? (found && elsewhere.inDocs?.({ kind: "symbol", target: found.id }));
    return (
      (home ? (own ?? inDocs) : (inDocs ?? own)) ??
      elsewhere.inInventories?.(reference) ??
      resolveMention(reference, home)
    );
  }

  function resolve(reference: Reference, home?: Scope): Destination | undefined {
    if (reference.inventory) return elsewhere.inInventories?.(reference);
    switch (reference.kind) {
      case "mention":
        return resolveMention(reference, home);
      case "symbol":
      case "any":
        return resolveSymbol(reference, home);
      case "issue":
      case "pull":
      case "commit":
      case "user": {
        const own = findRepository(home ?? (scopes.length === 1 ? scopes[0] : undefined));
        const repository = home ? (own ?? elsewhere.repository) : (elsewhere.repository ?? own);
        const href = trackerUrl(reference.kind, reference.target, repository);
        return href ? { href } : undefined;
      }
      default:
        return elsewhere.inDocs?.(reference) ?? elsewhere.inInventories?.(reference);
    }
  }

  return { within: (home) => (reference) => resolve(reference, home), findSymbol, elsewhere };
}
