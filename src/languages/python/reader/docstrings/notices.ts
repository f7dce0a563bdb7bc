import { endOfFence } from "../../../../model/prose.ts";
import { compareVersions } from "../../../../model/version.ts";
import { type Convert, labelled } from "./markdown.ts";
import { directiveAt, readVersionNote } from "./rst-directives.ts";

/** How a note begins where it is surely about the whole. */
const ABOUT_THE_WHOLE = /^(?:$|Use |Will be |It will |This (?:function|method|class|module|property|attribute|API) )/;
/** How a note begins where it is about one parameter or one way of calling. */
const ABOUT_A_PART =
  /^(?:(?:The )?\*\w+\*|The `?\w+`? (?:and \S+ )?(?:keyword|param|arg|option|attribute|value)|(?:Passing|Setting|Using|Specifying|Providing|Returning|Support for|It is (?:now )?deprecated to) )/;

/**
 * Takes out each `.. deprecated::` that is about the thing described. Authors also use the directive for a single
 * parameter or behaviour, and those stay in the text. `members` are the names of the thing's parameters and attributes.
 */
export function splitNotices(
  lines: readonly string[],
  convert: Convert,
  members: ReadonlySet<string>,
): { kept: string[]; notices: string[] } {
  const kept: string[] = [];
  const notices: string[] = [];
  const latestAddition = lines
    .flatMap((line) => /^\.\. version-?added:: *(\d\S{0,30})/.exec(line)?.[1] ?? [])
    .sort(compareVersions)
    .at(-1);
  const isAboutTheWhole = (version: string, message: string): boolean => {
    if (ABOUT_THE_WHOLE.test(message)) return true;
    if (ABOUT_A_PART.test(message) || members.has(/^`(\w+)`/.exec(message)?.[1] ?? "")) return false;
    // Nobody adds to what they have deprecated.
    return !version || !latestAddition || compareVersions(latestAddition, version) <= 0;
  };
  let fenceEnd = 0;
  for (let index = 0; index < lines.length; index++) {
    if (index >= fenceEnd) fenceEnd = endOfFence(lines, index);
    const directive = index < fenceEnd ? undefined : directiveAt(lines, index);
    const note = directive?.name === "deprecated" ? readVersionNote(directive) : undefined;
    const message = note ? convert(note.lines) : "";
    if (directive && note && isAboutTheWhole(note.version, message)) {
      notices.push(note.version ? labelled(`Since ${note.version}${message ? ":" : "."}`, message) : message);
      index += directive.body.length;
    } else {
      kept.push(lines[index] ?? "");
    }
  }
  return { kept, notices };
}
