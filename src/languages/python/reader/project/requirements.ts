import pep440 from "@renovatebot/pep440";
import { byText, distinct } from "../../../../model/order.ts";
import { packageSlug } from "../../../../model/package-name.ts";
import type { Dependency } from "../../../../model/snapshot.ts";
import { compareVersions } from "../../../../model/version.ts";
import { parseMarkerUses } from "./marker.ts";
import { cut } from "./values.ts";

const REQUIREMENT = /^([a-z0-9][\w.-]*)\s*(?:\[([^\]]*)\]\s*)?([@(<>=!~;].*)?$/is;
/** The order in which people read a range: from where, except what, up to where. */
const OPERATORS = ["===", "==", "~=", ">=", ">", "!=", "<=", "<"];

/** A version specifier in one spelling: `(<3, >=1.2.0)` is `>=1.2,<3.0`. */
export function normalRange(text: string): string {
  const clauses = text
    .replace(/[\s()]/g, "")
    .split(",")
    .filter((clause) => clause !== "" && clause !== "*")
    .map((clause) => {
      const operator = OPERATORS.find((candidate) => clause.startsWith(candidate));
      return { operator: operator ?? "==", version: normalBound(operator, clause.slice(operator?.length)) };
    })
    .sort(
      (a, b) => OPERATORS.indexOf(a.operator) - OPERATORS.indexOf(b.operator) || compareVersions(a.version, b.version),
    );
  return distinct(clauses.map(({ operator, version }) => operator + version)).join(",");
}

function normalBound(operator: string | undefined, text: string): string {
  if (operator === "===") return text;
  const version = pep440.clean(text) ?? text;
  // Trailing zeros mean nothing, except after `~=`.
  if (operator === "~=" || !/^\d+(?:\.\d+)*$/.test(version)) return version;
  const parts = [...version.split("."), "0"];
  while (parts.length > 2 && parts.at(-1) === "0") parts.pop();
  return parts.join(".");
}

/**
 * Reads PEP 508 requirements, or nothing if one cannot be read, since part of a list would show as removals.
 * `group` is the extra that they stand under, which setuptools lets carry a marker: `socks:sys_platform == "win32"`.
 */
export function parseRequirements(lines: readonly string[] | undefined, group = ""): Dependency[] | undefined {
  const [extra, shared] = cut(group, ":");
  return joinDependencies(
    lines?.map((line) => {
      const [, name, extras = "", rest = ""] = REQUIREMENT.exec(line.trim()) ?? [];
      if (!name) return undefined;
      // A URL may hold a semicolon, so a marker after one needs a space beside it.
      const [range, own] = rest.startsWith("@") ? cut(rest.replace("; ", " ;"), " ;") : cut(rest, ";");
      const markers = [own, shared, extra && `extra == "${extra}"`].filter(Boolean);
      const wanted = distinct(extras.split(",").map(packageSlug).filter(Boolean)).sort();
      return parseMarkerUses(allOf(markers)).map((use) => ({
        name: packageSlug(name) + (wanted.length > 0 ? `[${wanted.join(",")}]` : ""),
        range: range.startsWith("@") ? `@ ${range.slice(1).trim()}` : normalRange(range),
        ...use,
      }));
    }),
  );
}

/** Several lists as one, or nothing if one of them is unknown. */
export function joinDependencies(lists: readonly (Dependency[] | undefined)[] | undefined): Dependency[] | undefined {
  return lists?.every((list) => list !== undefined) ? lists.flat() : undefined;
}

/** Sorted and distinct. An extra that asks for other extras of the project gets their contents, as some backends write it. */
export function settleDependencies(dependencies: readonly Dependency[], project: string | undefined): Dependency[] {
  const self = `${packageSlug(project ?? "")}[`;
  const settled = new Map<string, Dependency>();
  const queue = new Map(dependencies.map((dependency) => [keyOf(dependency), dependency]));
  for (const [key, dependency] of queue) {
    if (!dependency.extra || !dependency.name.startsWith(self)) {
      settled.set(key, dependency);
      continue;
    }
    const wanted = dependency.name.slice(self.length, -1).split(",");
    for (const other of dependencies.filter(({ extra }) => extra && wanted.includes(extra))) {
      const [use] = parseMarkerUses(
        allOf([dependency.condition, other.condition].filter((text) => text !== undefined)),
      );
      const taken = { name: other.name, range: other.range, extra: dependency.extra, ...use };
      // The bound ends a ring of extras whose conditions grow on each lap.
      if (queue.size < 10_000) queue.set(keyOf(taken), taken);
    }
  }
  return [...settled].sort(([a], [b]) => byText(a, b)).map(([, dependency]) => dependency);
}

function allOf(markers: readonly string[]): string {
  return markers.length === 1 ? markers.join("") : markers.map((marker) => `(${marker})`).join(" and ");
}

function keyOf({ name, range, extra, condition }: Dependency): string {
  return [extra, name, condition, range].join("\0");
}
