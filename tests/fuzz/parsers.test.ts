// A parser may refuse a text with a Problem, but nothing else may be thrown. One that runs away meets the timeout.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Problem } from "../../src/model/problem.ts";
import { mutated, runs, TIMES, withRepeats, withRun } from "./mutate.ts";
import { PARSERS } from "./parsers.ts";

const DAMAGE = [
  ["small accidents", 300, (text) => mutated(text)],
  ["a long run of one mark", 40, (text) => withRun(text, 5000)],
  ["lines that repeat", 8, (text) => withRepeats(text, 300)],
] as const;

describe.each(PARSERS)("$name", ({ samples, cost, parse }) => {
  test.each(DAMAGE)("with %s", { timeout: 120_000 * TIMES }, async (_, count, damaged) => {
    const texts = fc.oneof(...samples.map((sound) => fc.tuple(damaged(sound), fc.constant(sound))));
    const survives = async ([text, sound]) => {
      try {
        await parse(text, sound);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        expect(error.message).toContain("shop");
      }
    };
    await fc.assert(fc.asyncProperty(texts, survives), runs(count / cost));
  });
});
