// Imports point one way, toward src/model. Each folder of src lists the others that it may import.
const layers = {
  model: [],
  compare: ["model"],
  changelog: ["model", "compare"],
  history: ["model", "compare", "changelog"],
  written: ["model", "compare"],
  gate: ["model", "compare", "changelog", "written"],
  report: ["model", "compare", "changelog", "gate", "history", "impact"],
  patches: ["model"],
  system: ["model"],
  config: ["model", "system", "compare", "gate"],
  sources: ["model", "patches", "system"],
  readers: ["model", "system"],
  dialects: ["model", "readers"],
  store: ["model", "system"],
  ingest: ["model", "patches", "system", "config", "sources", "readers", "dialects", "store", "compare", "changelog"],
  init: ["model", "system", "config", "sources", "store", "ingest"],
  baseline: ["model", "compare", "changelog", "system", "config", "sources", "store", "ingest", "written"],
  impact: ["model", "system", "sources", "readers", "compare"],
  site: ["model", "written", "gate", "system", "config", "store", "compare", "changelog", "history", "report"],
};
const pure = "^src/(model|compare|changelog|written|gate|history|report|patches)/";

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([layer, allowed]) => ({
      name: `${layer}-imports`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: "^(src|scripts)/", pathNot: `^src/(${[layer, ...allowed].join("|")})/` },
    })),
    {
      name: "every-folder-is-a-layer",
      severity: "error",
      from: { path: "^src/", pathNot: `^src/(${Object.keys(layers).join("|")})/` },
      to: {},
    },
    {
      name: "readers-stand-alone",
      severity: "error",
      from: { path: "^src/readers/([^/]+)/" },
      to: { path: "^src/readers/[^/]+/", pathNot: "^src/readers/$1/" },
    },
    { name: "pure-code-runs-in-a-browser", severity: "error", from: { path: pure }, to: { dependencyTypes: ["core"] } },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  options: { doNotFollow: { path: "node_modules|^lib/" }, tsPreCompilationDeps: true },
};
