import type { SiteSettings } from "../settings.ts";

/** What the Astro process is started to do. Paths are absolute. */
export type Job =
  | { command: "build"; base: string; site?: string; settings: SiteSettings }
  | { command: "dev"; base: string; port?: number; allowedHosts?: string[] | true; settings: SiteSettings }
  | { command: "preview"; base: string; port?: number; out: string };

/** What it says back. */
export type Message =
  | { kind: "progress"; line: string }
  | { kind: "ready"; port?: number }
  /** `dev` has read the content folder again. */
  | { kind: "opened"; fault?: { message: string; hint: string } }
  | { kind: "problem"; message: string; hint: string }
  | { kind: "failure"; stack: string };
