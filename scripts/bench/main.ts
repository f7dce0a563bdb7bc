// npm run bench [-- WORK…]: changebook and its peers on the same real packages. See docs/figures.md.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { Problem } from "../../src/model/problem.ts";
import { print, printError } from "../cli/output.ts";
import { BENCH } from "./inputs.ts";
import type { Result } from "./peers.ts";
import { WORKS } from "./works.ts";

const named = process.argv.slice(2);
print(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
mkdirSync(BENCH, { recursive: true });
for (const name of named.length ? named : Object.keys(WORKS)) {
  const work = mkdtempSync(join(BENCH, "work-"));
  try {
    const perform = Object.hasOwn(WORKS, name) ? WORKS[name] : undefined;
    if (!perform)
      throw new Problem(`There is no work named ${name}.`, `Name any of: ${Object.keys(WORKS).join(", ")}.`);
    print("");
    print(line(name, ["wall s", "CPU s", "peak MB", "classes"]));
    const { results, ratios } = await perform(work);
    for (const result of results) print(row(result));
    for (const ratio of ratios) print(`  = ${ratio}`);
  } catch (error) {
    printError(error);
    process.exitCode = 2;
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

function row({ tool, cost: { wall, cpu, megabytes }, classes }: Result): string {
  const seconds = (time: number): string => time.toFixed(time < 1 ? 3 : 1);
  return line(`  ${tool}`, [seconds(wall), seconds(cpu), megabytes.toFixed(0), `${classes ?? ""}`]);
}

function line(label: string, cells: string[]): string {
  return (label.padEnd(64) + cells.map((cell) => cell.padStart(9)).join("")).trimEnd();
}
