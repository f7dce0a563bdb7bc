import { createHash } from "node:crypto";
import { vi } from "vitest";
import { tarGz } from "./archives.ts";
import { serve } from "./index-server.ts";
import { type Tree, under } from "./scratch.ts";

export function filesFrom(tree: Tree) {
  return new Map(Object.entries(tree).map(([path, data]) => [path, Buffer.from(data)]));
}

/** What changed between two npm packages, leaving their declarations aside. */
export function npmProject(name: string, version: string, fields = {}) {
  return {
    "package.json": JSON.stringify({ name, version, types: "dist/index.d.ts", ...fields }),
    "dist/index.d.ts": "export declare function buy(item: string): void;\n",
  };
}

export function npmTarball(name: string, version: string, fields = {}, files: Tree = {}) {
  return tarGz(under("package", { ...npmProject(name, version, fields), ...files }));
}

interface Publication {
  time?: string;
  deprecated?: string;
  /** What to list instead of the true hash or address. */
  dist?: object;
  /** More of its package.json. */
  fields?: object;
  files?: Tree;
}

/** A registry with one package, which npm's settings then name. `intercept` may answer in its place. */
export async function serveRegistry(
  name: string,
  releases: Record<string, Publication>,
  intercept?: Parameters<typeof serve>[0],
) {
  const tarball = (version: string) => npmTarball(name, version, releases[version].fields, releases[version].files);
  const server = await serve((request, response) => {
    if (intercept?.(request, response)) return;
    const path = decodeURIComponent(request.url ?? "");
    const version = /^\/files\/(.*)\.tgz$/.exec(path)?.[1];
    if (version) response.end(tarball(version));
    else if (path !== `/${name}`) response.writeHead(404).end("{}");
    else response.setHeader("content-type", "application/json").end(JSON.stringify(packument()));
  });
  function packument() {
    const each = (value) => Object.fromEntries(Object.keys(releases).map((version) => [version, value(version)]));
    const versions = each((version) => ({
      name,
      version,
      deprecated: releases[version].deprecated,
      dist: {
        tarball: `${server.url}/files/${version}.tgz`,
        integrity: `sha512-${createHash("sha512").update(tarball(version)).digest("base64")}`,
        ...releases[version].dist,
      },
    }));
    const time = each((version) => releases[version].time);
    return { name, versions, time, "dist-tags": { latest: Object.keys(releases).at(-1) } };
  }
  vi.stubEnv("npm_config_registry", server.url);
  vi.stubEnv("npm_config_offline", undefined);
  vi.stubEnv("npm_config_fetch_retries", "0");
  const downloads = () => server.requests.flatMap(({ url }) => /^\/files\/(.*)\.tgz$/.exec(url ?? "")?.[1] ?? []);
  return { ...server, downloads };
}
