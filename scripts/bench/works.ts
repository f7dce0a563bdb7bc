import { appendFileSync, cpSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { timeSaves } from "./dev.ts";
import { writeDocs } from "./docs.ts";
import { tarball, unpacked, wheel, wheels } from "./inputs.ts";
import { type Cost, inTurn, measure, median, run } from "./measure.ts";
import {
  griffe,
  mkdocsMaterial,
  mkdocstrings,
  oasdiff,
  pdoc,
  type Result,
  sphinx,
  typedoc,
  zensical,
} from "./peers.ts";
import { projectIn } from "./project.ts";

/** Runs that are read together, and the ratios between them. */
export interface Outcome {
  results: Result[];
  ratios: string[];
}

const [SDK, MODULE] = ["pulumi-kubernetes", "pulumi_kubernetes"];
const RUNS = 3;

const SMALL_PATCH = `--- a/shop/cart.py
+++ b/shop/cart.py
@@ -1,2 +1,2 @@
-def total(items):
+def total(items, currency):
     return sum(items)
`;

/** Each takes an empty folder to work in. */
export const WORKS: Record<string, (work: string) => Outcome | Promise<Outcome>> = {
  "diff-wide": (work) => diff(work, "4.10.0", "4.20.0"),
  "diff-narrow": (work) => diff(work, "4.15.0", "4.16.0"),

  "read-before"(work) {
    const pair = [wheel(SDK, "4.10.0"), wheel(SDK, "4.20.0")];
    const program = join(work, "app.py");
    writeFileSync(program, `import ${MODULE}\n${MODULE}.Provider("cluster")\n`);
    const runs = [
      ["check", ...pair, "--release", "major"],
      ["impact", ...pair, program],
    ].map((args) => {
      const project = projectIn(work);
      return { name: args[0], cold: project.changebook(...args), warm: project.changebook(...args) };
    });
    return {
      results: runs.flatMap(({ name, cold, warm }) => [
        ours(`${name}, empty cache`, cold),
        ours(`${name} again`, warm),
      ]),
      ratios: runs.map(({ name, cold, warm }) => `${name} again takes ${times(warm.wall, cold.wall)} as long`),
    };
  },

  "python-reference"(work) {
    const release = wheel(SDK, "4.20.0");
    const project = projectIn(work);
    const cost = inTurn(project.changebook("ingest", release), project.changebook("build"));
    const own = { ...ours("ingest and build", cost), classes: project.classes() };
    const peers = [mkdocstrings, pdoc].map((peer) =>
      peer(`${MODULE}.core.v1`, unpacked(release), mkdtempSync(join(work, "peer-"))),
    );
    const rate = ({ classes = 0, cost }: Result): number => classes / cost.cpu;
    const ratios = peers.map((peer) => `${times(rate(own), rate(peer))} the classes a CPU second of ${peer.tool}`);
    return { results: [own, ...peers], ratios };
  },

  "typescript-reference"(work) {
    const release = tarball("@pulumi/kubernetes", "4.18.0");
    const project = projectIn(work);
    const cost = inTurn(project.changebook("ingest", release), project.changebook("build"));
    return against(ours("ingest and build", cost), typedoc(join(unpacked(release), "package"), work));
  },

  "mkdocs-site": (work) => docsSite(work, "mkdocs", [mkdocsMaterial, zensical]),
  "sphinx-site": (work) => docsSite(work, "sphinx", [sphinx]),

  async dev(work) {
    const project = projectIn(work);
    const { folder } = project;
    const source = unpacked(wheel("click", "8.1.8"));
    writeDocs(folder, "mkdocs", "click", source);
    cpSync(join(source, "click"), join(folder, "click"), { recursive: true });
    writeFileSync(join(folder, "pyproject.toml"), '[project]\nname = "click"\nversion = "8.1.8"\n');
    appendFileSync(join(folder, "changebook.config.yaml"), "packages:\n  - source: git:.@v*\n");
    const identity = ["-c", "user.name=bench", "-c", "user.email=bench@example.com"];
    for (const step of ["init", "add .", "commit -m Release", "tag v8.1.8"])
      run({ argv: ["git", ...identity, ...step.split(" ")], cwd: folder });
    project.changebook("ingest");
    const cold = project.changebook("build");
    const code = (word: string): string => `\ndef ${word}():\n    """Does nothing."""\n`;
    const edits = [
      { file: "docs/topic-1.md", text: (word: string) => `\n\n${word}`, path: "topic-1/" },
      { file: "click/__init__.py", text: code, path: "click/api/click/" },
    ];
    const saves = await timeSaves(folder, edits);
    return {
      results: [ours("build, empty cache", cold)],
      ratios: saves.map(
        (wall, at) => `saving ${edits[at]?.file}: ${wall.toFixed(2)} s, ${times(wall, cold.wall)} the build`,
      ),
    };
  },

  openapi(work) {
    const file = "package/generated/api.github.com.json";
    const [before = "", after = ""] = ["19.1.0", "20.0.0"].map((version) =>
      join(unpacked(tarball("@octokit/openapi", version), file), file),
    );
    const cost = median(RUNS, () => projectIn(work).changebook("diff", before, after));
    return against(ours("diff", cost), oasdiff(before, after));
  },

  async "all-releases"(work) {
    const all = await wheels(SDK, ">=4,<5");
    const [older, newest] = [all.slice(0, -1), all.at(-1) ?? ""];
    const [whole, single] = [projectIn(work), projectIn(work)];
    const samples = [all[0] ?? "", all[all.length >> 1] ?? ""].map((one) => projectIn(work).changebook("ingest", one));
    const alone = inTurn(...samples, single.changebook("ingest", newest));
    const [together, cold] = [whole.changebook("ingest", ...older), whole.changebook("build")];
    const [added, rebuilt] = [whole.changebook("ingest", newest), whole.changebook("build")];
    const [stored, storedOne] = [whole.storedMegabytes(), single.storedMegabytes()];
    return {
      results: [
        ours(`ingest ${older.length} releases, all but the newest`, together),
        ours("ingest the oldest, middle and newest, each alone", alone),
        ours("build, empty cache", cold),
        ours("ingest the newest", added),
        ours("build again", rebuilt),
      ],
      ratios: [
        `${times(together.cpu, (alone.cpu / 3) * older.length)} the CPU time of as many single ingests`,
        `${stored.toFixed(0)} MB of stored API, ${times(stored, storedOne)} the newest release's`,
        `one more release and a build take ${times(added.cpu + rebuilt.cpu, cold.cpu)} the CPU time of a cold build`,
      ],
    };
  },

  startup(work) {
    const patch = join(work, "small.diff");
    writeFileSync(patch, SMALL_PATCH);
    const bare = { tool: "node -e 0", cost: median(21, () => measure({ argv: [process.execPath, "-e", "0"] })) };
    const results = [["--help"], ["diff", patch]].map((args) =>
      ours(
        args[0] ?? "",
        median(21, () => projectIn(work).changebook(...args)),
      ),
    );
    const ratios = results.map(({ tool, cost }) => `${tool} takes ${times(cost.wall, bare.cost.wall)} as long`);
    return { results: [...results, bare], ratios };
  },

  scale(work) {
    const runs = [
      { name: SDK, versions: ["4.19.0", "4.20.0"] },
      { name: "pulumi-aws", versions: ["7.50.0", "7.51.0"] },
    ].map(({ name, versions }) => {
      const [project, pair] = [projectIn(work), versions.map((version) => wheel(name, version))];
      const results = [
        ours(`diff ${name}`, project.changebook("diff", ...pair)),
        ours(`ingest ${name}`, project.changebook("ingest", ...pair)),
        ours(`build ${name}`, project.changebook("build")),
      ];
      return { results, size: project.storedMegabytes(), pages: project.pages() };
    });
    const [small, large] = runs as [(typeof runs)[number], (typeof runs)[number]];
    const growth = large.results.map(({ tool, cost }, index) => {
      const { cpu, megabytes } = (small.results[index] as Result).cost;
      return `${tool}: ${times(cost.cpu, cpu)} the CPU time, ${times(cost.megabytes, megabytes)} the memory`;
    });
    const results = [...small.results, ...large.results];
    return {
      results,
      ratios: [
        `${times(large.size, small.size)} the stored API, and ${times(large.pages, small.pages)} the pages`,
        ...growth,
      ],
    };
  },
};

function diff(work: string, from: string, to: string): Outcome {
  const [before, after] = [wheel(SDK, from), wheel(SDK, to)];
  const cold = median(RUNS, () => projectIn(work).changebook("diff", before, after));
  const project = projectIn(work);
  project.changebook("diff", before, after);
  const warm = median(RUNS, () => project.changebook("diff", before, after));
  const peer = griffe(MODULE, unpacked(before), unpacked(after));
  const results = [ours(`diff ${from} ${to}, empty cache`, cold), ours("the same again, warm cache", warm)];
  const ratios = results.map(({ tool, cost }) => `${tool}: ${times(peer.cost.wall, cost.wall)} as fast`);
  return { results: [...results, peer], ratios };
}

/** The peers get the docs alone, but for Sphinx, whose pages embed the reference. */
function docsSite(work: string, kind: "mkdocs" | "sphinx", peers: ((folder: string) => Result)[]): Outcome {
  const release = wheel("click", "8.1.8");
  const project = projectIn(work);
  writeDocs(project.folder, kind, "click", unpacked(release));
  project.changebook("ingest", release);
  const own = [
    ours("build, empty cache", project.changebook("build")),
    ours("build again", project.changebook("build")),
  ];
  const others = peers.map((peer) => peer(project.folder));
  const ratios = own.flatMap(({ tool, cost }) =>
    others.map((peer) => `${tool}: ${times(cost.cpu, peer.cost.cpu)} the CPU time of ${peer.tool}`),
  );
  return { results: [...own, ...others], ratios };
}

function against(own: Result, peer: Result): Outcome {
  const [a, b] = [own.cost, peer.cost];
  return {
    results: [own, peer],
    ratios: [`${times(b.wall, a.wall)} as fast, in ${times(a.megabytes, b.megabytes)} the memory`],
  };
}

function ours(what: string, cost: Cost): Result {
  return { tool: `changebook ${what}`, cost };
}

function times(a: number, b: number): string {
  return `${Number((a / b).toPrecision(2))}×`;
}
