import { expect, test } from "vitest";
import { admits, bumped } from "../../src/model/version.ts";
import { checked, itemsOf } from "../support/gate.ts";

test.each([
  ["1.2.3", "2.0.0", "break"],
  ["1.2.3", "1.3.0", "feature"],
  ["1.2.3", "1.2.4", "fix"],
  ["1.2", "1.2.0", "fix"],
  ["1.2.3.4", "1.2.3.5", "fix"],
  ["0.4.2", "0.5.0", "break"],
  ["0.4.2", "0.4.3", "feature"],
  ["0.0.2", "0.0.3", "break"],
  ["1.2.3", "2.0.0rc1", "break"],
  ["1.2.3", "1.3.0-beta.1", "feature"],
  ["1.2.3", "1.2.4.dev3+g1a2b", "fix"],
  ["2.0.0rc1", "2.0.0", "break"],
  ["2.0.0.dev1", "2.0.0a1", "break"],
  ["2.0.0-rc.1", "2.0.0-rc.2", "break"],
  ["1.2.3", "1.2.3.post1", "fix"],
  ["1.2.3", "1.2.3+local", "fix"],
  ["5.0", "1!1.0", "break"],
  ["1!1.0", "1!1.1", "feature"],
  ["2024.1", "2024.2", "break"],
  ["2024-06-01", "2024-06-02", "break"],
  ["20240601", "20240602", "break"],
])("from %s to %s, the most that is admitted is a %s", (from, to, most) => {
  expect(["break", "feature", "fix"].find((weight) => admits(from, to, weight))).toBe(most);
});

test("a bump keeps the epoch and clears what follows", () => {
  expect([bumped("1!2.3.4.5", "minor"), bumped("2", "patch"), bumped("1.9.3rc1", "major")]).toEqual([
    "1!2.4.0",
    "2.0.1",
    "2.0.0",
  ]);
});

const A = "def a(): ...\n";
const AB = `${A}def b(): ...\n`;

test.each([
  ["a break in a minor", AB, A, "1.0.0", "1.1.0", false, "2.0.0"],
  ["a break in a major", AB, A, "1.0.0", "2.0.0", true, "2.0.0"],
  ["a break in a 0.x patch", AB, A, "0.3.1", "0.3.2", false, "0.4.0"],
  ["an addition in a patch", A, AB, "1.0.0", "1.0.1", false, "1.1.0"],
  ["an addition with no bump", A, AB, "1.0.0", "1.0.0", false, "1.1.0"],
  ["a docs edit with no bump", A, 'def a():\n  "Docs."', "1.0.0", "1.0.0", true, "1.0.1"],
  ["a caution in a patch", "def a(x=1): ...", "def a(x=2): ...", "1.0.0", "1.0.1", true, "1.0.1"],
  ["no change", A, A, "1.0.0", "1.0.0", true, undefined],
  ["a step back", A, A, "1.0.0", "0.9.0", false, undefined],
  ["a break between dates", AB, A, "2024-01-01", "2024-02-01", true, undefined],
  ["a break with no versions", AB, A, null, null, false, undefined],
  ["an addition with no versions", A, AB, null, null, true, undefined],
  ["a break with no new version", AB, A, "1.4.0", null, false, "2.0.0"],
])("%s", async (_, before, after, from, to, passed, neededVersion) => {
  expect(await checked(before, after, { from, to })).toMatchObject({ passed, neededVersion });
});

const idsOf = async (before, after) => itemsOf(await checked(before, after)).map(({ id }) => id);
const accepting = (id, more = {}) => ({ accept: [{ id, reason: "Nobody used it.", ...more }] });

test.each([
  ["another function goes", `${AB}def c(): ...`, `${A}def c(): ...`, A],
  ["the same parameter goes elsewhere", "def a(x=1): ...\ndef b(x=1): ...", "def a(x=1): ...\ndef b(): ...", AB],
  ["a later parameter goes", "def a(x, y, z): ...", "def a(y, z): ...", "def a(y): ..."],
  ["an heir goes", "class A:\n  def m(self): ...\nclass B(A): ...", "class A: ...\nclass B(A): ...", "class A: ..."],
])("an acceptance holds, and covers no more, when %s too", async (_, old, first, second) => {
  const [id] = await idsOf(old, first);
  expect((await checked(old, first, { policy: accepting(id) })).passed).toBe(true);
  const both = await checked(old, second, { policy: accepting(id) });
  expect(both).toMatchObject({ passed: false, stale: [] });
  expect(
    itemsOf(both)
      .filter(({ waiver }) => waiver)
      .map((item) => item.id),
  ).toEqual([id]);
});

test.each([
  ["narrows further", "def a(x: int | str | bytes): ...", "def a(x: int | str): ...", "def a(x: int): ..."],
  ["shifts more parameters", "def a(x, y): ...", "def a(x, n=1, y=2): ...", "def a(n=1, x=0, y=2): ..."],
])("an accepted break that %s is a new one", async (_, old, first, second) => {
  const ids = await idsOf(old, first);
  const verdict = await checked(old, second, { policy: accepting(ids) });
  expect(verdict.weight).toBe("break");
  expect(verdict.stale).not.toEqual([]);
});

test("an entry's id accepts exactly its items, and goes stale when another joins", async () => {
  const old = `${AB}def c(): ...\ndef d(): ...`;
  const [{ id, items }] = (await checked(old, AB)).comparison.entries;
  expect(items).toHaveLength(2);
  expect((await checked(old, AB, { policy: accepting(id) })).passed).toBe(true);
  expect(await checked(old, A, { policy: accepting(id) })).toMatchObject({ passed: false, stale: [{ id }] });
});

test("a fingerprint is the same in every version of changebook", async () => {
  expect(await idsOf(AB, A)).toMatchInlineSnapshot(`
    [
      "8ca96f8a018d",
    ]
  `);
});

test.each([
  [{ release: "1.1.0" }, "1.1.0rc1", true, 0],
  [{ release: "1.1" }, "1.2.0", true, 0],
  [{ release: "1.1.0" }, "1.0.0", true, 0],
  [{ release: "1.0.0" }, "1.1.0", false, 1],
  [{ release: "1.2.0" }, "1.1.0", false, 1],
  [{ package: "Shop" }, "1.1.0", true, 0],
  [{ package: "other" }, "1.1.0", false, 0],
])("an acceptance for %j, in %s", async (scope, to, passed, stale) => {
  const verdict = await checked(AB, A, { to, policy: accepting(await idsOf(AB, A), scope) });
  expect([verdict.passed, verdict.stale.length]).toEqual([passed, stale]);
});

test("an acceptance that matches nothing is stale, unless it is another release's", async () => {
  const stale = async (scope) => (await checked(A, AB, { policy: accepting("0123456789ab", scope) })).stale.length;
  expect([await stale({}), await stale({ release: "1.1.0" }), await stale({ release: "0.9.0" })]).toEqual([1, 1, 0]);
});

test("unstable APIs are exempt as the old release marks them", async () => {
  const policy = { exempt: { stability: ["beta"] } };
  const tree = (beta, stable = A) => ({ "shop/__init__.py": stable, "shop/v1beta1/__init__.py": beta });
  expect((await checked(tree(AB), tree(A), { policy })).passed).toBe(true);
  expect((await checked(tree(A), tree(AB), { policy, to: "1.0.1" })).passed).toBe(true);
  expect((await checked(tree(AB, AB), tree(A), { policy })).passed).toBe(false);
  expect((await checked(tree(AB), tree(A), { policy: { exempt: { stability: ["alpha"] } } })).passed).toBe(false);
  const marked = (parameters) => `@experimental\ndef a(${parameters}): ...`;
  const experimental = { policy: { exempt: { stability: ["experimental"] } } };
  expect((await checked(marked("x"), marked(""), experimental)).passed).toBe(true);
  expect((await checked("def a(x): ...", marked(""), experimental)).passed).toBe(false);
});

test.each([
  ["shop.labs", true],
  ["shop.labs.*", true],
  ["*.labs", true],
  ["shop.*.b", true],
  ["shop.lab", false],
  ["shop.labs.a", false],
])("the pattern %s exempts shop.labs.b: %s", async (pattern, passed) => {
  const tree = (labs) => ({ "shop/__init__.py": A, "shop/labs.py": labs });
  expect((await checked(tree(AB), tree(A), { policy: { exempt: { paths: [pattern] } } })).passed).toBe(passed);
});

test("a rule's severity can be lowered and raised", async () => {
  const lowered = await checked(AB, A, { policy: { rules: { "symbol-removed": "caution" } } });
  expect(lowered).toMatchObject({ passed: true, points: [{ standing: "lowered" }] });
  const raised = await checked("def a(x=1): ...", "def a(x=2): ...", {
    policy: { rules: { "default-changed": "breaking" } },
  });
  expect(raised).toMatchObject({ passed: false, needed: "major" });
});

test("an unannounced break fails only where the config says so", async () => {
  const passed = async (note, policy) => (await checked(AB, A, { to: "2.0.0", note, policy })).passed;
  const strict = { unannounced: "fail" };
  expect([await passed("Faster.", {}), await passed("Faster.", strict), await passed("`b` is gone.", strict)]).toEqual([
    true,
    false,
    true,
  ]);
});
