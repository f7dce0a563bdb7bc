import { expect, it } from "vitest";
import { tarball } from "../support/tarballs.ts";
import { reportBetween, wheel } from "../support/wheels.ts";

const between = (name, from, to) => reportBetween(tarball(name, from), tarball(name, to));
const subjects = ({ changes }, rule) => changes.filter((one) => rule.test(one.rule)).map(({ subject }) => subject);

it("finds in @pulumi/kubernetes the new resources and required inputs of its wheels", async () => {
  const [npm, python] = await Promise.all([
    between("@pulumi/kubernetes", "4.10.0", "4.18.0"),
    reportBetween(wheel("pulumi-kubernetes", "4.10.0"), wheel("pulumi-kubernetes", "4.18.0")),
  ]);
  const plain = (subject) =>
    subject.replace(/^[^.]+\.(types\.(in|out)put\.)?|outputs\.|(Init)?Args(Dict)?|_/g, "").toLowerCase();
  const resources = (report) =>
    subjects(report, /^symbol-added$/)
      .filter((id) => !/\.types\.|\.outputs\.|Args(Dict)?$/.test(id))
      .map(plain)
      .sort();
  const required = ({ changes }) =>
    new Set(
      changes
        .filter(({ rule, severity }) => /required/.test(rule) && severity === "breaking")
        .map(({ subject }) => plain(subject)),
    );

  expect(npm.coverage.complete).toBe(true);
  expect(resources(python).length).toBeGreaterThan(0);
  expect(resources(npm)).toEqual(resources(python));
  expect(required(python).size).toBeGreaterThan(0);
  // In Python a resource's `args` becomes required with its first required input. On npm it stays optional.
  expect(required(npm)).toEqual(new Set([...required(python)].filter((subject) => !subject.endsWith(".args"))));
});

it("sees what commander 12 added and deprecated", async () => {
  const report = await between("commander", "11.1.0", "12.0.0");
  expect(subjects(report, /^member-added$/).sort()).toEqual([
    "commander.Command.addHelpOption",
    "commander.Command.helpCommand",
  ]);
  expect(subjects(report, /^overload-deprecated$/)).toEqual(Array(2).fill("commander.Command.addHelpCommand"));
});

it("takes a new field of axios's progress event for no break", async () => {
  const report = await between("axios", "1.6.8", "1.7.0");
  expect(subjects(report, /^member-added$/)).toContain("axios.AxiosProgressEvent.lengthComputable");
  expect(report).toMatchObject({ breaking: false, coverage: { complete: true } });
});

it("sees the string formats of zod 3.23", async () => {
  const added = subjects(await between("zod", "3.22.4", "3.23.8"), /^member-added$/);
  for (const name of ["date", "time", "duration", "nanoid", "base64"]) expect(added).toContain(`zod.ZodString.${name}`);
});
