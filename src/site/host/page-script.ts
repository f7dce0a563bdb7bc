import { packagePath } from "../../system/paths.ts";

interface Loader {
  name: string;
  load: { order: "pre"; filter: { id: RegExp }; handler(id: string): string | undefined };
}

/**
 * A Vite plugin that gives the layout's script. Astro looks for a component's script under the project's root unless
 * the two share a top-level folder, which an install in /usr/lib and a project in /tmp do not.
 */
export function pageScript(): Loader {
  const layout = packagePath("src", "site", "components", "Layout.astro").replaceAll("\\", "/");
  return {
    name: "changebook:page-script",
    load: {
      order: "pre",
      filter: { id: /Layout\.astro\?astro&type=script/ },
      handler(this: { environment?: { config: { consumer: string } } }, id: string): string | undefined {
        if (!id.replace(/^\/@fs/, "").startsWith(`${layout}?`)) return undefined;
        return this.environment?.config.consumer === "server" ? "" : 'import "../client/page.ts";';
      },
    },
  };
}
