import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../../system/paths.ts";
import { ASSETS_PATH } from "../urls.ts";

/** The scripts, styles and icon, which scripts/compile.js bundles. */
export interface Assets {
  script: string;
  styles: string;
  icon: string;
  /** By their paths on the site. */
  files: ReadonlyMap<string, Uint8Array>;
}

export function assetsAt(base: string): Assets {
  const names = readdirSync(packagePath("lib", "assets")).sort();
  const url = (stem: string): string => `${base}${ASSETS_PATH}/${names.find((name) => name.startsWith(`${stem}.`))}`;
  return {
    script: url("page"),
    styles: url("site"),
    icon: url("icon"),
    files: new Map(names.map((name) => [`${ASSETS_PATH}/${name}`, readFileSync(packagePath("lib", "assets", name))])),
  };
}
