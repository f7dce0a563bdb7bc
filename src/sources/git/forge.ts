import type { Forge } from "../../model/commit.ts";
import { gitLines, type Repository } from "./run.ts";

/** In a fork's clone, pull requests are numbered by the repository that it was forked from. */
const REMOTES = ["upstream", "origin"];

/** Where a clone's repository is hosted, going by the address of its remote. Nothing is contacted. */
export async function findForge(repository: Repository): Promise<Forge | undefined> {
  const lines = await gitLines(repository, ["config", "--get-regexp", "^remote\\..*\\.url$"]).catch(() => []);
  const preferred = REMOTES.flatMap((name) => lines.filter((line) => line.startsWith(`remote.${name}.url `)));
  return [...preferred, ...lines].map((line) => parseForge(line.slice(line.indexOf(" ") + 1))).find(Boolean);
}

/** A self-hosted GitHub or GitLab is known by the name in its host. Credentials are left behind. */
export function parseForge(address: string): Forge | undefined {
  const written = address.includes("://") ? address : `ssh://${address.replace(":", "/")}`;
  if (!URL.canParse(written) || !address.includes(":")) return undefined;
  const { protocol, host, hostname, pathname } = new URL(written);
  const kind = (["github", "gitlab"] as const).find((name) => hostname.includes(name));
  const path = pathname.replace(/^\/+|(\.git)?\/?$/g, "");
  if (!kind || !/^[\w.-]+(\/[\w.-]+)+$/.test(path) || !/^[\w.:-]+$/.test(host)) return undefined;
  if (/^https?:$/.test(protocol)) return { kind, url: `${protocol}//${host}/${path}` };
  // People give one host several names in their SSH config, as in `github.com-work`.
  const isPublic = hostname.includes(`${kind}.com`) || !hostname.includes(".");
  return { kind, url: `https://${isPublic ? `${kind}.com` : hostname}/${path}` };
}
