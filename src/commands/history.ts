import { packageSlug } from "../model/package-name.ts";
import { Problem } from "../model/problem.ts";
import { buildStory, type Story } from "../notes/history/story.ts";
import { packagesIn } from "../site/catalog/content.ts";
import { showPath } from "./messages.ts";
import { type CommandOptions, resolveConfig } from "./options.ts";

/** When a symbol or member came, changed and went. */
export function history(subject: string, options: CommandOptions): Story {
  const { content } = resolveConfig(options, true);
  const all = packagesIn(content);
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
