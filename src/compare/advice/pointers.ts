// Where a text sends its readers from one name to another: "`a` is renamed to `b`", "Use `b` instead".

/** A name as a text has it. */
export interface Mention {
  /** Dotted, without a call, a value or quotes. */
  name: string;
  /** Set where the text gives more than the name, as in `transport=Direct(app)`: all of it. */
  expression?: string;
}

export interface Pointer {
  /** The names that it leads away from. Empty where the text leaves that to its place, as a notice may. */
  from: Mention[];
  to: Mention[];
  /** The words that say so. */
  text: string;
}

/** A longer sentence is a table or a dump, and this bounds the work of the patterns below. */
const LONGEST_SENTENCE = 1000;

const QUOTED = /`+([^`]+)`+|(?<![\w'])'([^\s'][^']*)'(?!\w)|"([^\s"][^"]*)"|(?<![\w*])\*{1,2}(\w+)\*{1,2}(?![\w*])/;
/** A word that prose would not have: `to_json`, `toJson`, `json.dumps`, `dump()`. */
const BARE =
  /(?<![\w$.§/-])(?=[\w$]*(?:_|[a-z][A-Z]|\.[A-Za-z_]{2}|\())([A-Za-z_$][\w$]*(?:[.#][A-Za-z_$][\w$]*)*(?:\([^()]*\))?)/;
const NAMES = new RegExp(`${QUOTED.source}|${BARE.source}`, "g");

const NOUN = "(?:keyword )?(?:argument|parameter|option|flag|method|function|class|attribute|property|field|type)s?";
const LIST = `§\\d+(?:(?: ${NOUN})?(?:,? or |,? and |, | ?/ ?)(?:the )?§\\d+)*`;
/** A plain word is a name only where nothing but the end of the advice follows it. */
const WORD = `[A-Za-z]\\w*(?= instead| ${NOUN}|[.,;)]|$)`;
const LEAD_IN = `(?:(?:the|new|explicit|style|equivalent|its|${NOUN}):? ){0,4}`;
const LEADS = [
  "(?<!(?:not|n't|never|longer|to|in|of|the|that|which|you|they|we|now) )use",
  "(?:need|have|sure) to use",
  "(?:consider|try|recommend|suggest) using",
  "prefer",
  "favou?r of",
  "(?:replaced|superseded) (?:by|with)",
  "(?:renamed|moved|switch|migrate) (?:to|as)",
  "(?:is|are) now(?: called| named| spelled)?",
  "becomes?",
  "(?<=\\b(?:renam|mov)\\w+ [^.;]{1,120})to",
  "(?<=\\breplac(?:e|es|ed|ing) [^.;]{1,120})(?:with|by)",
];
const FORWARD = new RegExp(`(?:\\b(?:${LEADS.join("|")}):?|->|→|=>) ${LEAD_IN}(${LIST}|${WORD})`, "gi");
const BACKWARD = new RegExp(
  `(${LIST})(?: ${NOUN})?,? \\(?(?:which |that )?(?:instead of|in place of|rather than|replaces?|replacing|to replace|supersedes?|formerly|previously|renamed from) (?:the |old |deprecated )*(${LIST})`,
  "gi",
);

export function findPointers(text: string): Pointer[] {
  const mentions: (Mention | undefined)[] = [];
  const written: string[] = [];
  const skeleton = text
    .replace(/\[([^[\]]{1,200})\]\([^()\s]*\)/g, "$1")
    .replace(/\s+/g, " ")
    .replaceAll("§", "")
    .replace(NAMES, (whole, ...groups: unknown[]) => {
      mentions.push(parseMention(String(groups.slice(0, 5).find(Boolean))));
      return `§${written.push(whole) - 1}`;
    });
  const mentionsIn = (part: string): Mention[] =>
    [...part.matchAll(/§(\d+)/g)].flatMap(([, index]) => mentions[Number(index)] ?? []);
  const restore = (part: string): string => part.replace(/§(\d+)/g, (_, index) => written[Number(index)] ?? "");

  const sentences = skeleton.split(/(?<=[.!?])(?<!\b(?:e\.g|i\.e)\.) /);
  return sentences.flatMap((sentence, index): Pointer[] => {
    if (sentence.length > LONGEST_SENTENCE) return [];
    const backward = [...sentence.matchAll(BACKWARD)].map(([, to = "", from = ""]) => ({
      from: mentionsIn(from),
      to: mentionsIn(to),
      text: restore(sentence),
    }));
    if (backward.length > 0) return backward;
    let start = 0;
    return [...sentence.matchAll(FORWARD)].map(({ 0: whole, 1: to = "", index: at }) => {
      const own = mentionsIn(sentence.slice(start, at));
      const earlier = own.length === 0 && start === 0 ? sentences[index - 1] : undefined;
      start = at + whole.length;
      return {
        from: earlier ? mentionsIn(earlier) : own,
        to: to.startsWith("§") ? mentionsIn(to) : [{ name: to }],
        text: restore(earlier ? `${earlier} ${sentence}` : sentence),
      };
    });
  });
}

/** Whether a text tells its readers what to do, by a name or in words. */
export function givesAdvice(text: string): boolean {
  return /\b(?:instead|in favou?r of|replaced (?:by|with)|superseded|renamed|moved to|migrat\w+|switch to|prefer)\b|(?:^|[.,;:] |please |should )use\b/i.test(
    text,
  );
}

function parseMention(written: string): Mention | undefined {
  const [, name, rest = ""] = /^[@.~]?([A-Za-z_$][\w$]*(?:[.#][A-Za-z_$][\w$]*)*)(.*)$/s.exec(written.trim()) ?? [];
  if (!name) return undefined;
  const isBare = /^(?:\((?:\.\.\.|…)?\)|=(?:\.\.\.|…)?|\.)?$/.test(rest);
  return { name: name.replaceAll("#", "."), ...(!isBare && { expression: written.trim() }) };
}
