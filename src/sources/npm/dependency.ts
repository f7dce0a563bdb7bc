import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import semver from "semver";
import { listFoldersUp } from "../../system/paths.ts";
import { skimText } from "../../system/text.ts";
import type { DependencyRules } from "../ecosystem.ts";
import { openFolder } from "../folder.ts";

const NAME = /^(@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*$/;

export const NPM_DEPENDENCIES: DependencyRules = {
  parse(name, written) {
    const [, alias, aliased = ""] = /^npm:(@?[^@]+)(?:@(.*))?$/.exec(written) ?? [];
    const range = semver.validRange(alias ? aliased : written, { loose: true });
    if (range === null || !NAME.test(alias ?? name)) return undefined;
    return { name: alias ?? name, admits: (version) => semver.satisfies(version, range, { loose: true }) };
  },

  findInstalled(name, start) {
    if (!NAME.test(name)) return undefined;
    const path = listFoldersUp(start)
      .map((folder) => join(folder, "node_modules", name))
      .find((folder) => existsSync(join(folder, "package.json")));
    if (!path) return undefined;
    // As in Node, a linked package finds its own dependencies from where it really is.
    const folder = realpathSync(path);
    const { version } = JSON.parse(skimText(readFileSync(join(folder, "package.json"))));
    return { version: String(version ?? "0.0.0"), files: openFolder(folder, name, {}).files, folder };
  },
};
