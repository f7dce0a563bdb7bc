// How authors say that something is not meant for users.

const SAYS_INTERNAL = new RegExp(
  [
    "^\\W*(?:an? )?(?:internal|private)(?:[:.!]|\\W*$| (?:use|api|helper|util|function|method|class|module|base|implementation|only)\\w*)",
    "\\b(?:for|only for|intended for|meant for) internal (?:use|purposes)",
    "\\b(?:this|it) (?:\\w+ )?is (?:an? |considered )?(?:internal|private|implementation detail)\\b",
    "\\b(?:this (?:\\w+ )?is|^) ?not (?:a |considered )?(?:part of (?:the|our|\\S+'s) )?public\\b",
    "\\bnot (?:intended|meant) for (?:public|external) use",
  ].join("|"),
  "i",
);

/** Only the opening counts, since later sentences are often about something else. */
export function saysInternal(docs: string): boolean {
  const opening = docs.slice(0, 400);
  return (
    /internal|private|public|implementation d/i.test(opening) && SAYS_INTERNAL.test(opening.trim().replace(/\s+/g, " "))
  );
}
