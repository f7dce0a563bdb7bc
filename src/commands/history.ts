import { openContent } from "../content/load.ts";
import { packageSlug } from "../model/package-name.ts";
import { Problem } from "../model/problem.ts";
import { buildStory, type Story } from "../notes/history/story.ts";
import { showPath } from "./messages.ts";
import { type CommandOptions, resolveConfig } from "./options.ts";

/** When a symbol or member came, changed and went. */
export async function history(subject: string, options: CommandOptions): Promise<Story> {
  const { content } = resolveConfig(options, true);
  const all = await openContent(content, options.log);
  const packages = all.filter(
    ({ slug }) => options.package === undefined || [options.package, packageSlug(options.package)].includes(slug),
  );
  if (packages.length === 0) {
    throw new Problem(
      `${showPath(content, options.folder)} holds no package ${options.package}.`,
      `It holds ${all.map(({ name }) => name).join(", ")}.`,
    );
  }
  return buildStory(packages, subject.trim());
}
