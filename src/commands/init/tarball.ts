import { existsSync, readFileSync } from "node:fs";
import { create } from "tar";
import * as z from "zod";
import { packagePath } from "../../system/paths.ts";

/** The running changebook as a package that npm installs. `npm pack` would try to compile it again. */
export function ownTarball(): Promise<Buffer> {
  const { files } = z
    .object({ files: z.array(z.string()) })
    .parse(JSON.parse(readFileSync(packagePath("package.json"), "utf8")));
  const paths = ["package.json", "README.md", "LICENSE", ...files].filter((path) => existsSync(packagePath(path)));
  const filter = (_path: string, entry: object): boolean => {
    // pnpm installs files as hard links, which tar would store as links and npm would then leave out.
    Object.assign(entry, { nlink: 1 });
    return true;
  };
  const options = { cwd: packagePath(), prefix: "package", gzip: true, portable: true, noMtime: true, follow: true };
  return create({ ...options, filter }, paths).concat();
}
