import type { Appearance } from "../config/appearance.ts";
import type { DocsConfig } from "../config/docs.ts";
import type { Policy } from "../notes/gate/policy.ts";

export type { Appearance };

export interface SiteSettings extends Appearance {
  /** The content folder. */
  content: string;
  /** A second content folder, whose packages are shown in the place of the first one's, at their newest release. */
  drafts?: string;
  /** Groups of packages, by name, that each offer one API. */
  twins?: string[][];
  docs?: DocsConfig;
  /** The gate's, for the breaks that it accepts or exempts. */
  check?: Policy;
}
