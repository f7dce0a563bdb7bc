// Links into other projects' docs, and the inventory by which those can link to this site.

import { formatInventory, type InventoryItem, loadInventory } from "../../content/store/inventories.ts";
import { groupBy } from "../../model/order.ts";
import { hashData } from "../cache/stamps.ts";
import { familyWith, type Scope, targetUrl } from "../catalog/links.ts";
import type { Docs } from "../docs/docs.ts";
import type { Reference, Resolve } from "../text/render.ts";
import { pageUrl } from "../urls.ts";
import { listCandidates } from "./symbols.ts";

export const INVENTORY_FILE = "objects.inv";

const ROLES: Partial<Record<Reference["kind"], RegExp>> = {
  label: /^std:label$/,
  page: /^std:doc$/,
  term: /^std:term$/,
  symbol: /^(?!std:)/,
  any: /./,
};

/** A reference's `inventory` picks one by its name, and `*` takes any. */
export function openInventories(
  content: string,
  named: Record<string, string>,
  warn: (line: string) => void,
): { resolve: Resolve; hash: string } {
  const all = Object.entries(named).flatMap(([inventory, url]) => {
    const items = loadInventory(content, inventory);
    if (!items)
      warn(`the inventory ${inventory} is not stored yet, so its names are plain code. Run: changebook ingest`);
    const root = url.replace(/(objects\.inv)?$/, "").replace(/\/?$/, "/");
    return (items ?? []).map((item) => ({ ...item, inventory, root }));
  });
  const byName = groupBy(all, ({ name, role }) => (role.startsWith("std:") ? name.toLowerCase() : name));
  const resolve: Resolve = ({ kind, target, scope, inventory }) => {
    const [, prefix, rest = target] = /^([\w.-]+):(.+)$/.exec(target) ?? [];
    const wanted = inventory ?? prefix;
    const found = [...listCandidates(rest, scope), rest.toLowerCase()]
      .flatMap((name) => byName.get(name) ?? [])
      .find((item) => ROLES[kind]?.test(item.role) && (!wanted || wanted === "*" || wanted === item.inventory));
    const href = found && URL.parse(found.root + found.path)?.href.replaceAll('"', "%22");
    return href ? { href, title: kind === "symbol" ? undefined : found?.title } : undefined;
  };
  return { resolve, hash: hashData(all) };
}

export function buildInventory(title: string, scopes: Scope[], docs: Docs | undefined): Uint8Array {
  const pages = (docs?.pages ?? []).flatMap(({ name, path, title: own, targets }): InventoryItem[] => [
    { name, role: "std:doc", path: pageUrl("", path), title: own },
    ...targets.flatMap(({ kind, name: label, id, title: heading }) =>
      kind === "label" || kind === "term"
        ? { name: label, role: `std:${kind}`, path: pageUrl("", path, encodeURI(id)), title: heading }
        : [],
    ),
  ]);
  const items = groupBy([...scopes.flatMap(listSymbols), ...pages], ({ name, role }) => `${role} ${name}`);
  return formatInventory(
    title,
    scopes.length === 1 ? (scopes[0]?.shown.version ?? "") : "",
    [...items.values()].map(([first]) => first),
  );
}

function listSymbols(scope: Scope): InventoryItem[] {
  const roleOf = scope.language.pages.code?.inventoryRole;
  if (!roleOf) return [];
  const pathOf = (href = ""): string => href.slice(scope.base.length);
  const modules = [...scope.areas].filter(([, { presence }]) => presence.state === "current");
  const symbols = [...scope.snapshot.symbols.values()].filter(
    ({ id, unexported }) => !unexported && familyWith(scope, id),
  );
  return [
    ...modules.map(([name, { path }]) => ({ name, role: roleOf(), path: pageUrl("", path) })),
    ...symbols.flatMap((symbol) =>
      [symbol.id, ...(symbol.aliases ?? [])].flatMap((name) => [
        { name, role: roleOf(symbol), path: pathOf(targetUrl(scope, { symbol: symbol.id })) },
        ...(symbol.members ?? []).map((member) => ({
          name: `${name}.${member.name}`,
          role: roleOf(member),
          path: pathOf(targetUrl(scope, { symbol: symbol.id, member: member.name })),
        })),
      ]),
    ),
  ];
}
