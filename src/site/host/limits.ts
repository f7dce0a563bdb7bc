import { posix } from "node:path";

export interface SiteFile {
  path: string;
  bytes: number;
}

const MIB = 2 ** 20;
const GITHUB_SITE_BYTES = 1e9;
const CLOUDFLARE_FILES = { free: 20_000, paid: 100_000 };
const CLOUDFLARE_FILE_BYTES = 25 * MIB;
const NETLIFY_FOLDER_FILES = 54_000;

/** A sentence for each limit of a common host that the site passes. */
export function passedLimits(files: SiteFile[]): string[] {
  const passed: string[] = [];
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  if (total > GITHUB_SITE_BYTES) {
    passed.push(`The site takes ${number(Math.ceil(total / 1e6))} MB, and GitHub Pages allows 1 GB.`);
  }
  if (files.length > CLOUDFLARE_FILES.free) {
    const { free, paid } = CLOUDFLARE_FILES;
    passed.push(
      `The site has ${number(files.length)} files, and Cloudflare Pages allows ${number(free)}, or ${number(paid)} on a paid plan.`,
    );
  }
  const [largest, ...large] = files
    .filter(({ bytes }) => bytes > CLOUDFLARE_FILE_BYTES)
    .sort((a, b) => b.bytes - a.bytes);
  if (largest) {
    const others = large.length > 0 ? ` Of the other files, ${number(large.length)} passed that too.` : "";
    passed.push(
      `${largest.path} takes ${number(Math.ceil(largest.bytes / MIB))} MiB, and Cloudflare Pages allows 25 MiB for a file.${others}`,
    );
  }
  const counts = new Map<string, number>();
  for (const folder of files.map(({ path }) => posix.dirname(path))) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  for (const [folder, count] of counts) {
    if (count <= NETLIFY_FOLDER_FILES) continue;
    passed.push(
      `${folder}/ holds ${number(count)} files, and Netlify allows ${number(NETLIFY_FOLDER_FILES)} in a folder.`,
    );
  }
  return passed;
}

function number(value: number): string {
  return value.toLocaleString("en");
}
