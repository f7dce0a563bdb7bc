import * as z from "zod";
import { text } from "./values.ts";

const link = z.strictObject({
  text: text.describe("What the link says."),
  url: text
    .regex(/^(?:(?:https?:\/\/|mailto:)[^\s/]\S*|\/(?!\/)[^\s\\]*)$/, {
      error: "must begin with https://, http:// or mailto:, or be a path on this site such as /guides/",
    })
    .describe("An http, https or mailto URL, or a path on this site, without the base."),
});

/** How the site presents itself: part of `site` in the config, and the options of the Astro integration. */
export const APPEARANCE = z.object({
  title: text.optional().describe("The site's name."),
  description: text.optional().describe("One sentence for the home page and for search engines."),
  logo: text.optional().describe("An SVG, PNG, JPEG, WebP, AVIF or GIF file, relative to this file."),
  color: text
    .regex(/^#(?:[0-9a-fA-F]{3}){1,2}$/, { error: 'must be a hex colour such as "#0a7d55"' })
    .optional()
    .describe("The colour of links, as #rgb or #rrggbb. Each theme shades it as far as it must to stay readable."),
  links: z.array(link).optional().describe("Links for the top of every page."),
});

export type Appearance = z.infer<typeof APPEARANCE>;
