// Each expectation is something that the library's own changelog says of the release.
import { expect, it } from "vitest";
import { reportBetween, wheel } from "../support/wheels.ts";

const releases = [
  [
    "click",
    "8.0.4",
    "8.1.0",
    [
      "breaking member-removed click.MultiCommand.resultcallback",
      "breaking parameter-removed click.Parameter.autocompletion",
      "breaking symbol-removed click.get_os_args",
      "breaking symbol-removed click.get_terminal_size",
      "compatible parameter-added click.Path.executable",
      "caution runtime-changed runtime",
    ],
  ],
  [
    "click",
    "8.1.8",
    "8.2.0",
    [
      "breaking parameter-removed click.testing.CliRunner.mix_stderr",
      "breaking symbol-removed click.HelpOption",
      "compatible deprecated click.BaseCommand",
      "compatible deprecated click.MultiCommand",
      "compatible deprecated click.Context.protected_args",
      "compatible member-added click.Option.get_help_extra",
    ],
  ],
  [
    "httpx",
    "0.25.2",
    "0.26.0",
    ["compatible parameter-added httpx.Client.proxy", "compatible deprecated httpx.Client.proxies"],
  ],
  [
    "httpx",
    "0.27.2",
    "0.28.0",
    ["breaking parameter-removed httpx.Client.proxies", "breaking parameter-removed httpx.AsyncClient.app"],
  ],
  [
    "attrs",
    "22.2.0",
    "23.1.0",
    ["compatible deprecated attr.validators.provides", "compatible parameter-added attr.resolve_types.include_extras"],
  ],
  [
    "attrs",
    "23.2.0",
    "24.1.0",
    ["breaking symbol-removed attr.validators.provides", "compatible symbol-added attr.validators.or_"],
  ],
];

it.each(releases)("%s %s → %s", async (name, from, to, expected) => {
  const { changes } = await reportBetween(wheel(name, from), wheel(name, to));
  const found = changes.map(({ severity, rule, subject }) => `${severity} ${rule} ${subject}`);
  expect(expected.filter((change) => !found.includes(change))).toEqual([]);
});

it.each([
  ["click", "8.2.0", "8.2.1"],
  ["httpx", "0.23.3", "0.24.0"],
  ["httpx", "0.25.2", "0.26.0"],
  ["attrs", "22.2.0", "23.1.0"],
  ["attrs", "24.1.0", "24.2.0"],
])("%s %s → %s breaks no signature", async (name, from, to) => {
  const { entries } = await reportBetween(wheel(name, from), wheel(name, to));
  expect(entries.filter(({ severity }) => severity === "breaking").map(({ title }) => title)).toEqual([]);
});
