import * as z from "zod";
import { text, webAddress } from "./values.ts";

/** As in MkDocs: a file, or a title with a file, a URL or further entries. */
export type NavEntry = string | { [title: string]: string | NavEntry[] };

const navEntry: z.ZodType<NavEntry> = z
  .lazy(() => z.union([text, z.record(z.string(), z.union([text, z.array(navEntry)]))]))
  .meta({ id: "navEntry" });

export const DOCS = z.strictObject({
  folder: text.describe("The project's docs folder, relative to this file."),
  syntax: z
    .enum(["markdown", "mkdocs", "myst", "vitepress", "mdx"])
    .optional()
    .describe("How its Markdown is read. Default: as by the generator whose config lies beside it, or else by GitHub."),
  nav: z.array(navEntry).optional().describe("The navigation: files, or titles with a file, a URL or a list."),
  css: z.array(text).optional().describe("Style sheets for every page, relative to the docs folder."),
  redirects: z
    .record(text, text)
    .optional()
    .describe("Old paths on the site, each with a page's file, a path or a URL."),
  inventories: z
    .record(z.string().regex(/^\w[\w.-]*$/), webAddress)
    .optional()
    .describe("Other projects' docs, by a name of your choice. Ingest reads the objects.inv of each."),
  repository: webAddress.optional().describe("The repository's page, for links to issues and to edit a page."),
  branch: text.optional().describe("The branch that pages are edited on. Default: that of the remote, or main."),
});

export type DocsConfig = z.infer<typeof DOCS>;
