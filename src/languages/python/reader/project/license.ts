import { distinct } from "../../../../model/order.ts";
import type { Files } from "../../../../model/release.ts";
import { type Declared, textAt } from "./declared.ts";

/** The ways in which fields and classifiers name the common licences, once `simplified`. */
const NAMES: [RegExp, string][] = [
  [/^(?:mit|expat)$/, "MIT"],
  [/^(?:apache|asl) 2(?: 0)?$/, "Apache-2.0"],
  [/^apache$/, "Apache"],
  [/^(?:bsd 3(?: clause)?|(?:3 clause|new|modified|revised) bsd)$/, "BSD-3-Clause"],
  [/^(?:bsd 2(?: clause)?|(?:2 clause|simplified) bsd)$/, "BSD-2-Clause"],
  [/^bsd$/, "BSD"],
  [/^iscl?$/, "ISC"],
  [/^(?:mpl|mozilla public) 2(?: 0)?$/, "MPL-2.0"],
  [/^(?:psfl?(?: 2 0)?|python foundation)$/, "PSF-2.0"],
  [/^(?:zpl|zope public) 2 1$/, "ZPL-2.1"],
  [/^zope public$/, "ZPL"],
  [/^unlicense$/, "Unlicense"],
];
/** Names that leave the version or variant open, so that a licence file may say more. */
const FAMILIES = new Set(["Apache", "BSD", "ZPL"]);

/** Phrases that tell a licence's text, in lower case with single spaces. The first row with all its phrases found wins. */
const TEXTS: [name: string, ...phrases: string[]][] = [
  ["MPL-2.0", "mozilla public license version 2 0"],
  ["AGPL-3.0", "gnu affero general public license version 3 19"],
  ["LGPL-3.0", "gnu lesser general public license version 3 29"],
  ["LGPL-2.1", "gnu lesser general public license version 2 1 february"],
  ["GPL-3.0", "gnu general public license version 3 29"],
  ["GPL-2.0", "gnu general public license version 2 june"],
  ["Apache-2.0", "apache license version 2 0"],
  ["ZPL-2.1", "zope public license zpl version 2 1"],
  ["BSD-4-Clause", "use in source and binary forms", "all advertising materials"],
  ["BSD-3-Clause", "use in source and binary forms", "endorse or promote"],
  ["BSD-2-Clause", "use in source and binary forms"],
  ["MIT", "permission is hereby granted free of charge", "shall be included in all"],
  ["ISC", "for any purpose with or without fee is hereby granted provided"],
  ["Unlicense", "free and unencumbered software"],
];
/** A licence's own terms end within this many characters. What follows is often the licences of bundled code. */
const OPENING = 1600;
const LONGEST_NAME = 100;
const LICENSE_FILE = /^(?:[^/]+\.dist-info\/(?:licenses\/)?)?(?:licen[sc]e|copying)(?:\.(?:txt|md|rst))?$/i;

/** A short name for the project's licence: its SPDX id where that is plain, so that a new spelling is no change. */
export function readLicense(files: Files, declared: Declared): string | undefined {
  if (declared.licenseExpression?.trim()) return declared.licenseExpression.trim().replace(/\s+/g, " ");
  const field = declared.license?.trim() ?? "";
  const isText = field.length > LONGEST_NAME || field.includes("\n");
  const classified = distinct(
    (declared.classifiers ?? [])
      .filter((classifier) => classifier.startsWith("License ::") && !classifier.endsWith("OSI Approved"))
      .map((classifier) => shortName(classifier.slice(classifier.lastIndexOf("::") + 2).trim())),
  );
  const stated =
    (isText
      ? nameOfText(field)
      : /^(?:see |dual[ -])?licen[sc]e(?:\.\w+| file)?$/i.test(field)
        ? ""
        : shortName(field)) ||
    classified.sort().join(" OR ") ||
    field.split("\n")[0]?.slice(0, LONGEST_NAME).trim();
  if (stated && !FAMILIES.has(stated)) return stated;
  const filed = [...files.keys()]
    .filter((path) => LICENSE_FILE.test(path))
    .sort()
    .map((path) => nameOfText(textAt(files, path) ?? ""));
  return filed.find((name) => name?.startsWith(stated ?? "")) ?? (stated || undefined);
}

function shortName(name: string): string {
  const simplified = wordsOf(name.replace(/ \([^()]*\)$/, "").replace(/\bv(?=\d)/i, ""))
    .replace(/\b(?:the|licen[sc]e|software|version)\b/g, "")
    .replace(/ +/g, " ")
    .trim();
  return NAMES.find(([pattern]) => pattern.test(simplified))?.[1] ?? name;
}

function nameOfText(text: string): string | undefined {
  const opening = wordsOf(text).slice(0, OPENING);
  return TEXTS.find(([, ...phrases]) => phrases.every((phrase) => opening.includes(phrase)))?.[0];
}

function wordsOf(text: string): string {
  return text.toLowerCase().replace(/[^a-z0-9]+/g, " ");
}
