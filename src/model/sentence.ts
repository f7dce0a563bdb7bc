import type { Phrase, Sentence } from "./change.ts";

/** Builds a sentence from a template whose gaps hold words, names or other sentences. */
export function say(words: TemplateStringsArray, ...gaps: (Phrase | Sentence)[]): Sentence {
  const sentence: Sentence = [];
  for (const phrase of words.flatMap((word, index) => [word, gaps[index] ?? ""].flat())) {
    const last = sentence.at(-1);
    if (typeof phrase === "string" && typeof last === "string") sentence[sentence.length - 1] = last + phrase;
    else if (phrase !== "") sentence.push(phrase);
  }
  return sentence;
}

export function code(text: string): Phrase {
  return { code: text };
}

/** "a, b and c", or past `most` of them, "a, b and 5 more". */
export function formatList(phrases: Phrase[], most = 4): Sentence {
  const shown =
    phrases.length > most ? [...phrases.slice(0, most - 1), `${numberText(phrases.length - most + 1)} more`] : phrases;
  return say`${shown.flatMap((phrase, index) => [index === 0 ? "" : index === shown.length - 1 ? " and " : ", ", phrase])}`;
}

/** "1 class", "1,024 classes". */
export function counted(count: number, noun: string): string {
  const plural = noun.endsWith("s") ? `${noun}es` : /[^aeiou]y$/.test(noun) ? `${noun.slice(0, -1)}ies` : `${noun}s`;
  return `${numberText(count)} ${count === 1 ? noun : plural}`;
}

/** With backticks around names, and nothing escaped. */
export function sentenceText(sentence: Sentence): string {
  return sentence.map((phrase) => (typeof phrase === "string" ? phrase : `\`${phrase.code}\``)).join("");
}

/** Text with backticks around names, as a sentence. */
export function sentenceFrom(text: string): Sentence {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? { code: part } : part));
}

function numberText(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
