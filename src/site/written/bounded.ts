// A changelog may be of any length, and a page shows only its start.

const LONGEST = 60_000;
const MOST_LINES = 1500;

export function bounded(markdown: string): string {
  const text = markdown.slice(0, LONGEST).split("\n").slice(0, MOST_LINES).join("\n");
  return text.length < markdown.length ? `${text}\n\n*The rest is left out for its length.*` : text;
}
