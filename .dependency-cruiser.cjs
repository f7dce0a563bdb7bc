// Imports point one way, toward src/model. Each folder of src lists the others that it may import.
const layers = {
  model: [],
  system: ["model"],
  markup: ["model"],
  compare: ["model"],
  notes: ["model", "markup", "compare"],
  sources: ["model", "system"],
  config: ["model", "system", "compare", "notes"],
  content: ["model", "markup", "system", "compare", "notes", "sources"],
  impact: ["model", "system", "compare", "sources"],
  report: ["model", "markup", "compare", "notes", "impact"],
  site: ["model", "markup", "system", "compare", "notes", "config", "content", "impact", "sources", "report"],
  // A language fills the parts that the stages declare, and they find it in the registry.
  languages: ["model", "markup", "system", "compare", "notes", "sources", "content", "impact", "site"],
  commands: [
    "model",
    "markup",
    "system",
    "compare",
    "notes",
    "sources",
    "config",
    "content",
    "impact",
    "report",
    "site",
  ],
};

// What one language's folder may import from another's, and why.
const borrowed = {
  // What Pulumi's schema and its SDKs have in common.
  python: ["pulumi/"],
  typescript: ["pulumi/"],
  // Schemas have no notation for calls, and Pulumi's types go by their names, as Python's classes do.
  schema: ["pulumi/", "python/semantics/(notation|assignable)"],
  pulumi: [],
};

const registry = "^src/languages/[^/]+\\.ts$";
const runsInBrowser = "^src/(model|markup|compare|notes|report|site/client)/";
const refuse = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([layer, allowed]) =>
      refuse(
        `${layer}-imports`,
        { path: `^src/${layer}/` },
        { path: "^(src|scripts)/", pathNot: [`^src/(${[layer, ...allowed].join("|")})/`, "^src/languages/"] },
      ),
    ),
    refuse("model-knows-no-language", { path: "^src/(model|system)/" }, { path: "^src/languages/" }),
    refuse("every-folder-is-a-layer", { path: "^src/.+/", pathNot: `^src/(${Object.keys(layers).join("|")})/` }, {}),
    refuse(
      "languages-through-the-registry",
      { path: "^(src|scripts/cli)/", pathNot: "^src/languages/" },
      { path: "^src/languages/", pathNot: registry },
    ),
    refuse(
      "languages-stand-alone",
      { path: "^src/languages/([^/]+)/", pathNot: `^src/languages/(${Object.keys(borrowed).join("|")})/` },
      { path: "^src/languages/[^/]+/", pathNot: "^src/languages/$1/" },
    ),
    ...Object.entries(borrowed).map(([language, paths]) =>
      refuse(
        `${language}-stands-alone`,
        { path: `^src/languages/${language}/` },
        { path: "^src/languages/[^/]+/", pathNot: `^src/languages/(${[`${language}/`, ...paths].join("|")})` },
      ),
    ),
    refuse(
      "command-line-parses-and-prints",
      { path: "^scripts/cli/" },
      {
        path: "^src/",
        pathNot: "^src/(commands|report|model|system)/|^src/(sources/credentials|impact/hit)\\.ts$",
        dependencyTypesNot: ["type-only"],
      },
    ),
    refuse("runs-in-a-browser", { path: runsInBrowser }, { dependencyTypes: ["core"] }),
    refuse("no-cycles", {}, { circular: true }),
  ],
  options: { doNotFollow: { path: "node_modules|^lib/" }, tsPreCompilationDeps: true },
};
