import type { GetStaticPathsResult } from "astro";
import { currentSite } from "../handover.ts";
import { ASSETS_PATH } from "../urls.ts";
import { filePaths } from "./files.ts";

export { serveFile as GET } from "./files.ts";

export function getStaticPaths(): GetStaticPathsResult {
  return filePaths(ASSETS_PATH, currentSite().assets.files);
}
