// How names and queries are cut up and compared. The build and the browser must agree, so both use this.

/** A name's parts, without what tells `cluster_identifier` from `clusterIdentifier`. Punctuation and spaces divide them. */
export function splitName(name: string): string[] {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[_-]/g, "")
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean);
}

/** A name from each of its later words on: `HorizontalPodAutoscaler` gives `podautoscaler` and `autoscaler`. */
export function listTails(name: string): string[] {
  const starts = name.matchAll(/(?<=[\p{Ll}\p{N}])\p{Lu}|(?<=\p{Lu})\p{Lu}(?=\p{Ll})|(?<=[\p{L}\p{N}][_-])\p{L}/gu);
  return [...starts].flatMap(({ index }) => splitName(name.slice(index)).slice(0, 1));
}

/** Below this length, nearly every word is one typo away from some name. */
export const SHORTEST_TYPO = 3;

/** Whether two words differ by one letter added, dropped or changed, or by two neighbours swapped. */
export function oneTypoApart(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const agreeAfter = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && agreeAfter(2, 2);
  return swapped || agreeAfter(1, 1) || agreeAfter(1, 0) || agreeAfter(0, 1);
}
