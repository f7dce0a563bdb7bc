import { readdirSync, readFileSync } from "node:fs";
import { createProgram } from "../../scripts/cli/program.ts";

export interface Shown {
  /** The page or help text that first shows it. */
  where: string;
  line: string;
  args: string[];
}

/** Each command's name, and its `--help`. The program's own has the empty name. */
export function helpTexts() {
  const program = createProgram();
  return [program, ...program.commands].map((command) => {
    let text = "";
    command.configureOutput({ writeOut: (part) => (text += part) }).outputHelp();
    return [command === program ? "" : command.name(), text];
  });
}

/** Every distinct call of changebook in a code block of the README or of docs/, or among the examples of a help text. */
export function shownCommands(): Shown[] {
  const pages = ["README.md", ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []))];
  const all = [
    ...pages.flatMap((page) => commandsInPage(page)),
    ...helpTexts().flatMap(([name, text]) => commandsIn(text.split(/^Examples?:$/m)[1] ?? "", `${name} --help`.trim())),
  ];
  return all.filter((one, index) => all.findIndex(({ line }) => line === one.line) === index);
}

export function commandsInPage(page: string): Shown[] {
  return [...readFileSync(page, "utf8").matchAll(/^ *```(\w*)\n(.*?)^ *```/gms)].flatMap(([, language, code]) => {
    // Any other block is a session, where only what follows a prompt was typed.
    const typed = /^(sh|bash|yaml)$/.test(language) ? code : (code.match(/^\$ .*/gm) ?? []).join("\n");
    return commandsIn(typed, page);
  });
}

function commandsIn(code: string, where: string): Shown[] {
  const call =
    /(?:^ *(?:\$ |(?:- )?run: )?|(?:&&|\|) )changebook((?: +(?!#|\d?>)(?:"[^"\n]*"|'[^'\n]*'|[^\s"'|&;<])+)*)/gm;
  return [...code.replace(/\\\n/g, " ").matchAll(call)]
    .filter(([, rest]) => rest)
    .map(([, rest]) => ({
      where,
      line: `changebook ${rest.trim()}`,
      args: rest.match(/(?:"[^"]*"|'[^']*'|\S)+/g).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2")),
    }));
}
