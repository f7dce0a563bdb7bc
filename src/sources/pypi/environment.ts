// What pip takes from outside its own settings: the proxy variables, and logins in `.netrc`.
import { existsSync, readFileSync } from "node:fs";
import { BlockList, isIPv4 } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { skimText } from "../../system/text.ts";

/** By the rules of Python's `urllib` and of `requests`, which differ from those of curl and npm. */
export function chooseProxy(url: URL, setting: string | undefined, env = process.env): string | undefined {
  const variable = (name: string): string | undefined => env[`${name}_proxy`] ?? env[`${name.toUpperCase()}_PROXY`];
  const exempt = (variable("no") ?? "")
    .toLowerCase()
    .split(",")
    .map((entry) => entry.trim());
  const proxy =
    setting ??
    (exempt.some((entry) => covers(entry, url)) ? "" : variable(url.protocol.slice(0, -1)) || variable("all"));
  // It may be written without its scheme.
  return proxy ? proxy.replace(/^(?!\w+:\/\/)/, "http://") : undefined;
}

function covers(entry: string, { host, hostname }: URL): boolean {
  const [, network = "", bits] = /^(.+)\/(\d|[12]\d|3[0-2])$/.exec(entry) ?? [];
  if (isIPv4(network)) {
    const range = new BlockList();
    range.addSubnet(network, Number(bits));
    return isIPv4(hostname) && range.check(hostname);
  }
  const name = entry.replace(/^\./, "");
  return entry === "*" || (name !== "" && [host, hostname].some((one) => one === name || one.endsWith(`.${name}`)));
}

/** An index with the login that `.netrc` has for its host, unless it has one of its own. */
export function withLogin(index: URL, env = process.env): URL {
  const home = env.HOME || homedir();
  const file = (env.NETRC ? [env.NETRC] : [join(home, ".netrc"), join(home, "_netrc")]).find(existsSync);
  if (!file || index.username || index.protocol === "file:") return index;
  const words =
    skimText(readFileSync(file))
      .replace(/^\s*#.*/gm, "")
      .match(/"(?:\\.|[^"])*"|\S+/g) ?? [];
  const machines = new Map<string, Record<string, string>>();
  let entry: Record<string, string> = {};
  for (let at = 0; at < words.length; at++) {
    const key = words[at] ?? "";
    const value = key === "default" ? "" : (words[++at] ?? "").replace(/^"(.*)"$/s, "$1");
    if (key === "machine" || key === "default") {
      entry = {};
      if (!machines.has(value)) machines.set(value, entry);
    } else entry[key] = value;
  }
  const { login = "", password = "" } = machines.get(index.hostname) ?? machines.get("") ?? {};
  return Object.assign(new URL(index), { username: encodeURIComponent(login), password: encodeURIComponent(password) });
}
