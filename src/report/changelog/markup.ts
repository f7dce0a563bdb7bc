// A bullet in the markup of a changelog. Whatever a commit says stays text.
import type { Sentence } from "../../model/change.ts";
import { type Forge, formatReference, type Reference, referenceUrl } from "../../model/commit.ts";
import type { Markup } from "../../notes/written/lines.ts";
import { formatMarkdown, link, paragraph, quietly, type Words } from "../mdast.ts";
import { terminalSafe } from "../terminal.ts";

export function formatInline(markup: Markup, sentence: Sentence, references: Reference[] = [], forge?: Forge): string {
  const links = references.map((one) => ({
    text: formatReference(one, forge),
    url: forge && referenceUrl(one, forge),
  }));
  if (markup === "rst") {
    const written = links.map(({ text, url }) => (url ? `\`${text} <${url}>\`__` : text));
    return terminalSafe(`${formatRst(sentence)}${written.length > 0 ? ` (${written.join(", ")})` : ""}`);
  }
  const tail: Words = links.flatMap(({ text, url }, index) => [index ? ", " : " (", url ? link([text], url) : text]);
  return formatMarkdown([paragraph([...quietly(sentence), ...tail, tail.length > 0 ? ")" : ""])]).trimEnd();
}

function formatRst(sentence: Sentence): string {
  const parts = sentence.map((phrase, index) => {
    if (typeof phrase === "string") return phrase.replace(/[\\*`|]|_(?![a-z\d])|:(?=:)/gi, "\\$&");
    // Inline markup must stand apart from the letters around it.
    const [before, after] = [sentence[index - 1], sentence[index + 1]].map((one) =>
      typeof one === "string" ? one : "",
    );
    const code = `\`\`${phrase.code.replaceAll("`", "'").trim() || " "}\`\``;
    return `${/[^\s('"]$/.test(before ?? "") ? "\\ " : ""}${code}${/^[^\s.,:;!?)'"-]/.test(after ?? "") ? "\\ " : ""}`;
  });
  return parts
    .join("")
    .replace(/\s+/g, " ")
    .replace(/^(?=[-+:>#]|\.\. |\w+[.)] )/, "\\");
}
