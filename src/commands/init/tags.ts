import { distinct } from "../../model/order.ts";
import { splitTag } from "../../sources/names.ts";

/**
 * The patterns of the tags that are one package's releases. A repository of several packages has a prefix for each, and
 * `names` tell which is meant. None, where that cannot be told.
 */
export function tagPatterns(tags: string[], names: string[]): string[] {
  const versioned = tags.flatMap((tag) => {
    const prefix = splitTag(tag)?.prefix;
    if (prefix === undefined) return [];
    const start = prefix ? prefix.length + 1 : 0;
    return [{ tag, prefix, stem: tag.slice(0, start + Number(/^v/i.test(tag.slice(start)))) }];
  });
  const plain = (name: string): string => name.toLowerCase().replace(/^.*\//, "").replace(/[._]/g, "-");
  const prefixes = distinct(versioned.map(({ prefix }) => prefix));
  const chosen =
    prefixes.find((prefix) => prefix && names.map(plain).includes(plain(prefix))) ??
    prefixes.find((prefix) => prefix === "") ??
    prefixes.find((prefix) => prefixes.length === 1 || /^releases?$/i.test(prefix));
  return distinct(versioned.filter(({ prefix }) => prefix === chosen).map(({ stem }) => stem)).map((stem) => {
    const takesOthers = versioned.some((other) => other.stem !== stem && other.tag.startsWith(stem));
    return stem === "" || takesOthers ? `${stem}[0-9]*` : `${stem}*`;
  });
}
