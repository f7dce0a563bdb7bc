import { expect } from "vitest";
import { Problem } from "../../src/model/problem.ts";
import { listSourceReleases } from "../../src/sources/index.ts";
import type { SourceOptions } from "../../src/sources/source.ts";

export function listTestReleases(source: string, options: Partial<SourceOptions> = {}) {
  return listSourceReleases(source, { folder: ".", log: () => {}, ...options });
}

export async function versionsOf(source: string, options?: Partial<SourceOptions>) {
  return (await listTestReleases(source, options)).map(({ version }) => version);
}

/** The one release of a source, opened, with its files as text. */
export async function openSource(source: string, options?: Partial<SourceOptions>) {
  const offers = await listTestReleases(source, options);
  expect(offers).toHaveLength(1);
  const { files, ...opened } = await offers[0].open();
  const texts = Object.fromEntries([...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString()]));
  return { ...offers[0], ...opened, texts, paths: [...files.keys()] };
}

/** The message and hint of the problem that some work must end in. */
export async function problemOf(work: Promise<unknown>) {
  const error = await work.then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(Problem);
  return `${error.message} ${error.hint}`;
}
