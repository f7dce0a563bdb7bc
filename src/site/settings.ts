import type { Appearance } from "../config/appearance.ts";

export type { Appearance };

export interface SiteSettings extends Appearance {
  /** The content folder. */
  content: string;
  /** Groups of packages, by name, that each offer one API. */
  twins?: string[][];
}
