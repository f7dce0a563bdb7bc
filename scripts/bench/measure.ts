import { spawnSync } from "node:child_process";
import { Problem } from "../../src/model/problem.ts";

/** What a command took, with the processes that it started. Memory is the peak of the largest of them. */
export interface Cost {
  wall: number;
  cpu: number;
  megabytes: number;
}

export interface Command {
  argv: string[];
  cwd?: string;
  env?: Record<string, string>;
}

// Node cannot ask what a child used. Python can, and the peers need it anyway.
const TIMER = `
import json, os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, used = os.wait4(child.pid, 0)
unit = 1e6 if sys.platform == "darwin" else 1e6 / 1024
cost = dict(wall=time.perf_counter() - start, cpu=used.ru_utime + used.ru_stime, megabytes=used.ru_maxrss / unit)
print(json.dumps(cost))
sys.exit(1 if status else 0)
`;

export function measure({ argv, cwd, env }: Command): Cost {
  // Nothing that is measured uses the network, and reading further certificates can double the start of a bare Node.
  const plain = { ...env, NODE_EXTRA_CA_CERTS: "" };
  return JSON.parse(run({ argv: ["python3", "-c", TIMER, ...argv], cwd, env: plain }, argv)) as Cost;
}

/** The run whose wall time is in the middle. */
export function median(runs: number, once: () => Cost): Cost {
  return Array.from({ length: runs }, once).sort((a, b) => a.wall - b.wall)[Math.floor(runs / 2)] as Cost;
}

export function inTurn(...costs: Cost[]): Cost {
  return costs.reduce((a, b) => ({
    wall: a.wall + b.wall,
    cpu: a.cpu + b.cpu,
    megabytes: Math.max(a.megabytes, b.megabytes),
  }));
}

/** A command's output. `shown` is how an error names it. */
export function run({ argv, cwd, env }: Command, shown = argv): string {
  const [program = "", ...args] = argv;
  const options = { cwd, env: { ...process.env, ...env }, encoding: "utf8", maxBuffer: 2 ** 30 } as const;
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  if (status === 0) return stdout;
  const cause = error?.message ?? stderr.trim().split("\n").slice(-3).join(" ");
  throw new Problem(
    `${shown.slice(0, 4).join(" ")} failed: ${cause}`,
    "The benchmark needs python3, pip, npm, tar and go.",
  );
}
