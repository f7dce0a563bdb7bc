import * as z from "zod";
import { packageSlug } from "../model/package-name.ts";
import { APPEARANCE } from "./appearance.ts";
import { CHECK } from "./check.ts";
import { DOCS } from "./docs.ts";
import { text, webAddress } from "./values.ts";

const source = text.describe(
  "A wheel, an sdist, an npm tarball, a schema, a folder, pypi:NAME@VERSIONS, npm:NAME@VERSIONS or git:REPO@REF:SUBPATH.",
);

const packageEntry = z
  .strictObject({
    source: source.optional(),
    sources: z.array(source).min(1).optional().describe("Several sources of the one package."),
    name: text.optional().describe("The package's name, where its sources have none or it should differ."),
    pre: z.boolean().optional().describe("Whether a range or pattern takes in pre-releases. Default: false."),
    changelog: text
      .optional()
      .describe("The package's changelog, relative to this file, where its releases hold none."),
    unreleased: text
      .optional()
      .describe("What the Unreleased page shows: the working tree, as ., or a branch, as git:.@main."),
    releases: z
      .string()
      .regex(/^github:[\w-]+\/(?!\.+$)[\w.-]+$/, { error: "must be github:OWNER/REPOSITORY" })
      .optional()
      .describe("Where its release notes are published, as github:OWNER/REPOSITORY. They serve as its changelog."),
  })
  .refine((entry) => (entry.source === undefined) !== (entry.sources === undefined), {
    error: 'needs either "source" or "sources"',
  })
  .meta({ oneOf: [{ required: ["source"] }, { required: ["sources"] }] });

const site = z.strictObject({
  ...APPEARANCE.shape,
  url: webAddress.optional().describe("The address that the site is served from, for feeds and canonical links."),
  base: text.optional().describe("The path that the site is served under. Default: /."),
});

const twins = z
  .array(
    z
      .array(text)
      .refine((names) => names.length > 1, { error: "must name two packages or more" })
      .meta({ minItems: 2 }),
  )
  .superRefine((groups, context) => {
    const seen = new Set<string>();
    for (const [group, names] of groups.entries()) {
      for (const [index, name] of names.entries()) {
        if (seen.has(packageSlug(name)))
          context.addIssue({ code: "custom", path: [group, index], message: `names ${name} a second time` });
        seen.add(packageSlug(name));
      }
    }
  });

/** What changebook.config.yaml may hold. */
export const CONFIG_FILE = z
  .strictObject({
    $schema: text.optional().describe("Where an editor finds this schema."),
    packages: z.array(packageEntry).optional().describe("What `changebook ingest` reads when it is given no source."),
    content: text.optional().describe("The content folder, relative to this file. Default: content."),
    keepTexts: z.boolean().optional().describe("Whether the texts of each release's files are stored. Default: true."),
    references: z
      .enum(["inside", "local", "remote"], { error: "must be inside, local or remote" })
      .optional()
      .describe("How far a schema's $ref may lead: its own folder, other folders too, or URLs too. Default: inside."),
    twins: twins.optional().describe("Groups of packages, by name, that each offer one API in several languages."),
    docs: DOCS.optional().describe("The project's own docs, which the site then carries."),
    check: CHECK.optional(),
    site: site.optional(),
  })
  .meta({ title: "changebook.config.yaml" });

/** What changebook.schema.json holds. Draft 7 is the one that editors know best. */
export function jsonSchema(): object {
  return z.toJSONSchema(CONFIG_FILE, { target: "draft-7" });
}
