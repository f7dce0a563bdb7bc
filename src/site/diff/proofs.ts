// The changed lines that show each change.

import type { Language } from "../../languages/language.ts";
import type { Change, Target } from "../../model/change.ts";
import { firstPart, splitPath } from "../../model/id.ts";
import { distinct, groupBy } from "../../model/order.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import type { ApiSymbol } from "../../model/symbol.ts";
import { traitsOf } from "../language.ts";
import type { ChangedFile } from "./changed-files.ts";
import { isBookkeeping } from "./noise.ts";
import { listPlaces, type ScopedHunk } from "./shown.ts";

/** A file that shows a change, and the line, where one can be told. */
export interface Proof {
  file: ChangedFile;
  line?: ChangedLine;
}

interface ChangedLine {
  hunk: ScopedHunk;
  place: string;
  text: string;
  scope: string[];
}

const PROJECT_FILE =
  /\.dist-info\/(METADATA|entry_points\.txt)$|^(pyproject\.toml|setup\.(py|cfg)|PKG-INFO|package\.json)$/;
/** A comment, or a line of a docstring as far as it can be told alone. */
const PROSE = /^\s*(?:#|\/\/|\/?\*(?!\*?\w)|:\w+[ :]|\.\. |"""|[-*] )|``|[a-z]+ [a-z]+ [a-z]+ [a-z]+ [a-z]+/;
const PROJECT_WORDS: Record<string, RegExp> = { runtime: /python|"node"/i, license: /licen[cs]e/i };

/** Finds the proof of any change between two snapshots, among the files that differ. */
export function prover(
  files: ChangedFile[],
  snapshots: Snapshot[],
  language: Language,
): (change: Change) => Proof | undefined {
  const outline = language.pages.code?.outline;
  const byPath = new Map(files.flatMap((file) => [[file.oldPath, file] as const, [file.path, file] as const]));
  const known = new Map<ChangedFile, { all: ChangedLine[]; byOwner: Map<string | undefined, ChangedLine[]> }>();
  const linesIn = (file: ChangedFile): NonNullable<ReturnType<typeof known.get>> => {
    const all = known.get(file)?.all ?? changedLines(file);
    const lines = known.get(file) ?? { all, byOwner: groupBy(all, ({ scope }) => scope[0]) };
    known.set(file, lines);
    return lines;
  };
  const mention = (among: ChangedFile[], word: RegExp): Proof | undefined => {
    const found = among.flatMap((file) =>
      linesIn(file).all.flatMap((line) => (word.test(line.text) ? { file, line } : [])),
    );
    return found.find(({ line }) => line.place[0] === "R") ?? found[0];
  };

  const inSymbol = (symbol: ApiSymbol, target: Target, isDocs: boolean): Proof | undefined => {
    const file = symbol.file === undefined ? undefined : byPath.get(symbol.file);
    if (!file || file.hunks.length === 0) return file?.blank && { file };
    const { all, byOwner } = linesIn(file);
    const names = [target.member, target.parameter, ...(target.field ?? [])].flatMap((name) => name ?? []);
    const { token, version } = traitsOf(language, symbol);
    // A class that users cannot import may have been given a private name.
    const outermost = firstPart(symbol.name);
    const own = outline
      ? (byOwner.get(outermost) ?? byOwner.get(symbol.unexported ? outermost.replace(/^_/, "") : outermost))
      : all.filter(({ scope }) => scope.some((key) => key === token || namesSymbol(key, symbol.name)));
    // A patch may not show what a hunk lies in, and a schema may keep a field in a part that it refers to.
    const name = names.at(-1) ?? version?.name ?? symbol.name;
    const isLoose = ({ scope, text }: ChangedLine): boolean =>
      outline ? scope.length === 0 && has(text, name) : scope.includes(name) || has(text, name);
    const line =
      bestOf(own ?? [], names, outline?.constructorName, isDocs ? undefined : name) ??
      bestOf(all.filter(isLoose), names, outline?.constructorName, isDocs ? undefined : name);
    return line && { file, line };
  };

  return ({ subject, target, rule }) => {
    if (!target) {
      const name = subject.replace(/^.* |\[.*/g, "");
      const word = PROJECT_WORDS[subject] ?? new RegExp(`\\b${name.replace(/\W/g, "[\\W_]")}\\b`, "i");
      return mention(
        files.filter(({ path }) => PROJECT_FILE.test(path)),
        word,
      );
    }
    const symbols = snapshots.flatMap(({ symbols: all }) => {
      const symbol = all.get(target.symbol);
      const base = symbol?.members?.find(({ name }) => name === target.member)?.inheritedFrom;
      return [base === undefined ? undefined : all.get(base), symbol].flatMap((one) => one ?? []);
    });
    for (const symbol of distinct(symbols)) {
      const proof = inSymbol(symbol, target, /^(docs-changed|deprecated)$/.test(rule));
      if (proof) return proof;
    }
    // Its own lines are as they were, so what changed is where it is exported.
    const [module, name] = splitPath(subject);
    const index = outline?.exportsFile(module);
    return mention(
      files.filter(({ path }) => index && `/${path}`.endsWith(`/${index}`)),
      wordPattern(name),
    );
  };
}

function changedLines({ path, hunks }: ChangedFile): ChangedLine[] {
  if (isBookkeeping(path)) return [];
  return hunks.flatMap((hunk) =>
    listPlaces(hunk).flatMap((place, index) => {
      const [text = "", scope] = [hunk.lines[index], hunk.scopes[index]];
      if (hunk.marks[index] === " " || !text.trim()) return [];
      return { hunk, place, text, scope: scope ? scope.split("\n") : [] };
    }),
  );
}

/**
 * The first line that lies in the member or names it; else one in the symbol's head, docs or constructor. One that
 * declares `declared` goes before any other, and prose about it after.
 */
function bestOf(
  lines: ChangedLine[],
  names: string[],
  constructorName?: string,
  declared?: string,
): ChangedLine | undefined {
  const name = declared?.replace(/[^\w]/g, "\\$&");
  const declares =
    name &&
    new RegExp(
      `(?:\\b(?:def|class|function|interface|type|enum|const) +${name}\\b|(?:^|[(,{])\\s*(?:(?:readonly|static|get|set|async) +|self\\.|\\*{1,2})?${name}\\??\\s*(?:[:=,(<)]|$))`,
    );
  const score = ({ hunk, text, scope, place }: ChangedLine): number => {
    const named = names.filter((name) => scope.includes(name) || has(text, name)).length;
    if (named === 0 && names.length > 0 && (scope[1] ?? constructorName) !== constructorName) return 0;
    const standing = !declares ? 0 : PROSE.test(text) ? -20 : declares.test(text) ? 20 : 0;
    return (hunk.fold ? 1 : 100 + standing) + named * 2 + Number(place[0] === "R" && named === names.length);
  };
  const scores = lines.map(score);
  return lines[scores.indexOf(scores.reduce((most, one) => Math.max(most, one), 1))];
}

/** A schema's key may be the name itself, a token that ends in it, or an operation's path. */
function namesSymbol(key: string, name: string): boolean {
  return key === name || key.endsWith(`:${name}`) || name.endsWith(` ${key}`);
}

function has(text: string, name: string): boolean {
  return text.includes(name) && wordPattern(name).test(text);
}

function wordPattern(name: string): RegExp {
  return new RegExp(`(?<!\\w)${name.replace(/[^\w]/g, "\\$&")}(?!\\w)`);
}
