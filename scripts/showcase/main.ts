// npm run showcase [-- FOLDER_OF_WHEELS]: builds the site for the packages in the config beside this file.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadConfig } from "../../src/config/load.ts";
import { packageSlug } from "../../src/model/package-name.ts";
import { Problem } from "../../src/model/problem.ts";
import { parseWheelName } from "../../src/sources/names.ts";
import { allows, parseRequirement } from "../../src/sources/pypi/requirement.ts";
import { packagePath } from "../../src/system/paths.ts";
import { printError } from "../cli/output.ts";

const config = packagePath("scripts", "showcase", "changebook.config.yaml");
const [folder] = process.argv.slice(2);

try {
  // npm runs scripts in the package's folder, and names the user's own in INIT_CWD.
  const wheels = folder === undefined ? [] : wheelsIn(resolve(process.env.INIT_CWD ?? ".", folder));
  // One release that fails is no reason to go without a site.
  const statuses = [changebook("ingest", ...wheels), changebook("build", "--out", packagePath("showcase", "dist"))];
  process.exitCode = Math.max(...statuses);
} catch (error) {
  printError(error);
  process.exitCode = 2;
}

function changebook(...args: string[]): number {
  const command = [packagePath("scripts", "changebook.js"), ...args, "--config", config];
  return spawnSync(process.execPath, command, { stdio: "inherit" }).status ?? 2;
}

/** The wheels that the config's `pypi:` sources name. As with pip, pre-releases count only where a package has nothing else. */
function wheelsIn(path: string): string[] {
  const files = readdirSync(path);
  const sources = loadConfig(".", config)
    .packages.flatMap((entry) => entry.sources)
    .filter((source) => source.startsWith("pypi:"));
  const chosen = sources.flatMap((source) => {
    const requirement = parseRequirement(source.replace(/^pypi:/, ""));
    const matching = (pre: boolean): string[] =>
      files.filter((file) => {
        const wheel = parseWheelName(file);
        return wheel && packageSlug(wheel.name) === requirement.name && allows(requirement, wheel.version, pre);
      });
    return matching(matching(false).length === 0);
  });
  if (chosen.length > 0) return chosen.map((file) => join(path, file));
  throw new Problem(`${path} holds no wheel of ${sources.join(" or ")}.`, "Leave out the folder to use the index.");
}
