// Classifiers and free text name a licence loosely, and PEP 639's expressions exactly.

interface License {
  family: string;
  version?: string;
}

const FAMILIES: [RegExp, string][] = [
  [/affero|agpl/, "agpl"],
  [/lesser|library|lgpl/, "lgpl"],
  [/general public|gpl/, "gpl"],
  [/mozilla|mpl\b/, "mpl"],
  [/eclipse|epl\b/, "epl"],
  [/python|psf/, "psf"],
  [/historical|hpnd|mit-cmu/, "hpnd"],
  [/boost|bsl/, "bsl"],
  [/public domain|cc0/, "cc0"],
  ...["apache", "bsd", "mit", "isc", "zlib", "zpl", "artistic"].map((name): [RegExp, string] => [
    new RegExp(`\\b${name}`),
    name,
  ]),
];

/** Whether one may be the other, said more exactly. Classifiers cannot say whether several licences all apply. */
export function isSameLicense(before: string, after: string): boolean {
  const [old, next] = [listLicenses(before), listLicenses(after)];
  const covers = (own: License[], other: License[]): boolean =>
    own.every((a) => other.some((b) => a.family === b.family && (a.version ?? b.version) === (b.version ?? a.version)));
  const areExact = [before, after].every((text) => /^[\w.+-]+\d[\w.+-]*$/.test(text));
  const isRejoined = /\bAND\b/.test(before) && !/\bAND\b/.test(after);
  return !areExact && !isRejoined && covers(old, next) && covers(next, old);
}

function listLicenses(text: string): License[] {
  return text
    .toLowerCase()
    .replace(/[ -]or[ -](later|lesser)/g, "")
    .split(/ (?:or|and) |[,/]/)
    .map((name) => ({
      family: FAMILIES.find(([pattern]) => pattern.test(name))?.[1] ?? name.replace(/[^a-z]|licen[sc]e/g, ""),
      version: /\d(?:\.[1-9])?/.exec(name)?.[0],
    }));
}
