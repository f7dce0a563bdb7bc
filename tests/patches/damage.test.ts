import fc from "fast-check";
import { expect, it } from "vitest";
import { diffSources } from "../../src/commands/diff/sources.ts";
import { changesOf } from "../support/python.ts";
import { RULE_FIXTURES } from "../support/rule-fixtures.ts";
import { gitDiff, notesOfDiff, pageOf } from "./damage.ts";

const fixtures = RULE_FIXTURES.filter(({ language }) => language === "python").map(({ folder }) => folder);

const breaksOf = (comparison) =>
  (comparison ? changesOf(comparison) : []).filter(({ severity }) => severity === "breaking");
// A patch may know a symbol by a longer path than the release does.
const tail = ({ subject }) => subject.split(".").at(-1);
const layout = fc.constantFrom("lines", "cells", "html");

it("claims no break that the whole releases lack, however the page is damaged", async () => {
  const damage = fc.record({ layout, chrome: fc.boolean(), lostBlanks: fc.boolean(), lostIndentation: fc.boolean() });
  const kept = fc.oneof(fc.constant(100), fc.integer({ min: 30, max: 99 }));
  const property = fc.asyncProperty(fc.constantFrom(...fixtures), damage, kept, async (folder, kinds, percent) => {
    const page = pageOf(gitDiff(folder), kinds);
    const real = breaksOf(await diffSources("old", "new", { folder, log() {} })).map(tail);
    const claimed = breaksOf(await notesOfDiff(page.slice(0, (page.length * percent) / 100))).map(tail);
    expect(claimed.filter((name) => !real.includes(name))).toEqual([]);
  });
  await fc.assert(property, { seed: 3, numRuns: 300, endOnFailure: true });
}, 120_000);

it("reads the same changes from any layout as from the sound patch", async () => {
  const damage = fc.record({ layout, chrome: fc.boolean() });
  const property = fc.asyncProperty(fc.constantFrom(...fixtures), damage, async (folder, kinds) => {
    const patch = gitDiff(folder);
    expect(changesOf(await notesOfDiff(pageOf(patch, kinds)))).toEqual(changesOf(await notesOfDiff(patch)));
  });
  await fc.assert(property, { seed: 3, numRuns: 80, endOnFailure: true });
}, 120_000);
