// A span is [first, last], or [first] for one that reaches the newest release, so that a new release
// rewrites only the lines that it changes.
export type Span = [string, string?];

/** `bits` has every stored version with its bit, oldest first. */
export function buildSpans(held: bigint, bits: ReadonlyMap<string, bigint>): Span[] {
  const spans: Span[] = [];
  let open: Span | undefined;
  let previous = "";
  for (const [version, bit] of bits) {
    if (held & bit) {
      if (!open) {
        open = [version];
        spans.push(open);
      }
    } else if (open) {
      open.push(previous);
      open = undefined;
    }
    previous = version;
  }
  return spans;
}

/** The reverse of `buildSpans`, for bits that rise with the versions. */
export function heldIn(spans: Span[], bits: ReadonlyMap<string, bigint>): bigint {
  const bitOf = (version: string): bigint => {
    const bit = bits.get(version);
    if (bit === undefined) throw new RangeError(`release ${version} is not in package.json`);
    return bit;
  };
  const end = 1n << BigInt(bits.size);
  return spans.reduce(
    (held, [first, last]) => held | ((last === undefined ? end : bitOf(last) << 1n) - bitOf(first)),
    0n,
  );
}

export function computeBits(versions: string[]): Map<string, bigint> {
  return new Map(versions.map((version, index) => [version, 1n << BigInt(index)]));
}
