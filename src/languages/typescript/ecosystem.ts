import semver from "semver";
import type { Ecosystem } from "../../sources/ecosystem.ts";

export const NPM: Ecosystem = {
  registry: "npm",
  projectFiles: ["package.json"],
  sharesProjectFiles: true,
  shipsBuild: true,
  // `socket.io` and `socket-io` are two packages.
  exactNames: /^[a-z\d][\w.-]*$/i,
  // This drops the build metadata, which npm ignores.
  spellVersion: (version) => semver.clean(version),
};
