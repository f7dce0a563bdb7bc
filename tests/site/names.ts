import { gunzipSync, strFromU8 } from "fflate";
import { listPackages } from "../../src/content/store/read.ts";
import { buildCatalog } from "../../src/site/catalog/catalog.ts";
import { buildComparisons } from "../../src/site/catalog/comparisons.ts";
import { apiFindables, releaseFindables } from "../../src/site/search/findables.ts";
import { DIRECTORY_FILE } from "../../src/site/search/format.ts";
import { findNames } from "../../src/site/search/lookup.ts";
import { nameIndexFiles } from "../../src/site/search/shards.ts";

/** Searches the index of a content folder as a browser would, and counts the bytes that a first search loads. */
export function searcherOf(content, shardSize?) {
  const findables = listPackages(content).flatMap((stored) => {
    const scope = { ...buildCatalog(stored), base: "/" };
    return [...apiFindables(scope), ...releaseFindables(scope, buildComparisons(stored))];
  });
  const files = nameIndexFiles(findables, [], shardSize);
  const directory = JSON.parse(strFromU8(files.get(DIRECTORY_FILE)));
  async function search(text, filters = {}, wanted = 7) {
    const loaded = new Set([DIRECTORY_FILE]);
    const load = async (file) => {
      loaded.add(file);
      return JSON.parse(strFromU8(gunzipSync(files.get(file))));
    };
    const found = await findNames({ directory, load }, { text, ...filters }, wanted);
    const bytes = [...loaded].reduce((sum, file) => sum + files.get(file).length, 0);
    return { ...found, paths: found.results.map(({ path }) => path), bytes };
  }
  return { search, files, findables };
}
