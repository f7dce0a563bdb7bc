import { packageSlug } from "../../src/model/package-name.ts";
import { Problem } from "../../src/model/problem.ts";
import { buildStory } from "../../src/notes/history/story.ts";
import { renderHistory } from "../../src/report/history.ts";
import type { Format } from "../../src/report/index.ts";
import { packagesIn } from "../../src/site/catalog/content.ts";
import { showPath } from "./output.ts";
import { type ConfigFlags, configFor } from "./settings.ts";

export function history(subject: string, flags: ConfigFlags & { format: Format; package?: string }): void {
  const { content } = configFor(flags, true);
  const all = packagesIn(content);
  const packages = all.filter(
    ({ slug }) => flags.package === undefined || [flags.package, packageSlug(flags.package)].includes(slug),
  );
  if (packages.length === 0) {
    throw new Problem(
      `${showPath(content)} holds no package ${flags.package}.`,
      `It holds ${all.map(({ name }) => name).join(", ")}.`,
    );
  }
  process.stdout.write(renderHistory(buildStory(packages, subject.trim()), flags.format));
}
