// The indexes that uv has been told of. See "Package indexes" in its docs.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parse } from "smol-toml";
import { isMapping } from "../../model/mapping.ts";
import { skimText } from "../../system/text.ts";

interface Indexes {
  main?: string;
  extra: string[];
}

/** The variables go before the project's files, and those before the user's. */
export function readUvIndexes(folder: string, env: NodeJS.ProcessEnv): Indexes {
  const listed = (text = ""): string[] => text.split(/\s+/).flatMap((one) => one.replace(/^[\w.-]+=/, "") || []);
  const user = join(env.XDG_CONFIG_HOME || env.APPDATA || join(env.HOME || homedir(), ".config"), "uv", "uv.toml");
  const project = [join(folder, "uv.toml"), join(folder, "pyproject.toml")].find(existsSync);
  const files = env.UV_NO_CONFIG ? [] : env.UV_CONFIG_FILE ? [env.UV_CONFIG_FILE] : [project ?? [], user].flat();
  const all: Indexes[] = [
    {
      main: listed(env.UV_DEFAULT_INDEX || env.UV_INDEX_URL)[0],
      extra: [...listed(env.UV_INDEX), ...listed(env.UV_EXTRA_INDEX_URL)],
    },
    ...files.filter(existsSync).map(readFile),
  ];
  return { main: all.find(({ main }) => main)?.main, extra: all.flatMap(({ extra }) => extra) };
}

function readFile(path: string): Indexes {
  const tableAt = (value: unknown): Record<string, unknown> => (isMapping(value) ? value : {});
  const urls = (values: unknown[]): string[] => values.flat().filter((one) => typeof one === "string");
  try {
    const root = parse(skimText(readFileSync(path)));
    const settings = path.endsWith("pyproject.toml") ? tableAt(tableAt(root.tool).uv) : root;
    // An explicit index serves only the packages that are pinned to it.
    const indexes = [settings.index]
      .flat()
      .map(tableAt)
      .filter(({ explicit }) => !explicit);
    const among = (isDefault: boolean): unknown[] =>
      indexes.filter((one) => Boolean(one.default) === isDefault).map(({ url }) => url);
    return {
      main: urls([...among(true), settings["index-url"]])[0],
      extra: urls([...among(false), settings["extra-index-url"]]),
    };
  } catch {
    // uv warns of such a file, and goes on without it.
    return { extra: [] };
  }
}
