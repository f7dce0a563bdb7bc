import type { Command } from "commander";
import { examples, failOnOption, formatOption, packageOption, SOURCES } from "../options.ts";

export function impactCommand(program: Command): void {
  const failOn = failOnOption();
  failOn.description = "exit 1 if a line surely breaks; with caution, also if one may, or meets a caution";
  program
    .command("impact")
    .description("say which lines of your code an upgrade touches")
    .argument("<OLD>", "the source of the release that your code uses")
    .argument("<NEW>", "the source of the release to move to")
    .argument("<PATH...>", "your files or folders: Python, TypeScript, JavaScript or Kubernetes manifests")
    .addOption(formatOption())
    .addOption(failOn)
    .addOption(packageOption())
    .addHelpText("after", SOURCES)
    .addHelpText(
      "after",
      examples(
        "impact pypi:httpx@0.27.2 pypi:httpx@0.28.0 src tests",
        "impact npm:commander@11.1.0 npm:commander@12.0.0 . --fail-on breaking",
      ),
    )
    .action(async (old, next, paths, flags) => (await import("../impact.ts")).impact(old, next, paths, flags));
}
