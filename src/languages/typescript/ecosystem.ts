import semver from "semver";
import type { Ecosystem } from "../../sources/ecosystem.ts";

export const NPM: Ecosystem = {
  registry: "npm",
  projectFiles: ["package.json"],
  sharesProjectFiles: true,
  shipsBuild: true,
  // `socket.io` and `socket-io` are two packages.
  exactNames: /^[a-z\d][\w.-]*$/i,
  // A script may be named `version` too, but does not start with a number.
  versionFile: { name: "package.json", pattern: /("version"\s*:\s*")\d[^"\s]*(?=")/ },
  // This drops the build metadata, which npm ignores.
  spellVersion: (version) => semver.clean(version),
};
