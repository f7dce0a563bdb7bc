import { listSourceReleases } from "../../sources/index.ts";
import { referenceLoader } from "../../sources/references.ts";
import type { ListedRelease, SourceOptions } from "../../sources/source.ts";
import { chooseReader } from "./read.ts";

/** The releases that a source names. Each opens with the files that its own refer to, which are part of it. */
export async function listReleases(source: string, options: SourceOptions): Promise<ListedRelease[]> {
  const { references = "inside" } = options;
  return (await listSourceReleases(source, options)).map((listed) => ({
    ...listed,
    // What lies elsewhere can change while the source stays the same.
    fingerprint: references === "inside" ? listed.fingerprint : undefined,
    async open() {
      const opened = await listed.open();
      const { complete } = await chooseReader(opened, listed.origin);
      if (!complete) return opened;
      return { ...opened, files: await complete(opened.files, referenceLoader(opened, listed.origin, references)) };
    },
  }));
}
