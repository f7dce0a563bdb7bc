// A repository's GitHub Releases, as the text of a changelog.
import * as z from "zod";
import { Problem } from "../model/problem.ts";

const RELEASES = z.array(z.object({ tag_name: z.string(), body: z.string().nullish(), draft: z.boolean().optional() }));
const PER_PAGE = 100;
const MOST_PAGES = 20;
const TIMEOUT_SECONDS = 30;

/** `repository` is `OWNER/NAME`. GITHUB_API_URL names another host, as it does in workflows there, and gets GITHUB_TOKEN. */
export async function fetchGitHubReleases(repository: string): Promise<string> {
  const { default: fetch } = await import("make-fetch-happen");
  const { GITHUB_API_URL, GITHUB_TOKEN } = process.env;
  const address = `${(GITHUB_API_URL || "https://api.github.com").replace(/\/+$/, "")}/repos/${repository}/releases`;
  const refuse = (cause: string, hint = "Check the network, or try again later."): Problem =>
    new Problem(`The GitHub Releases of ${repository} could not be read: ${cause}.`, hint);
  const sections: string[] = [];
  for (let page = 1; page <= MOST_PAGES; page++) {
    const response = await fetch(`${address}?per_page=${PER_PAGE}&page=${page}`, {
      headers: {
        accept: "application/vnd.github+json",
        "user-agent": "changebook",
        ...(GITHUB_TOKEN && { authorization: `Bearer ${GITHUB_TOKEN}` }),
      },
      redirect: "manual",
      timeout: TIMEOUT_SECONDS * 1000,
      retry: 2,
    }).catch((error: NodeJS.ErrnoException) => {
      throw refuse(error.code ?? "the request failed");
    });
    if (!response.ok) {
      response.body.resume();
      throw refuse(
        `it answered ${response.status}`,
        "Check `releases` in the config, which needs the repository's present name. For a private one, or past the rate limit, set GITHUB_TOKEN.",
      );
    }
    const { data } = RELEASES.safeParse(await response.json().catch(() => undefined));
    if (!data) throw refuse("the answer is no list of releases", "Check GITHUB_API_URL.");
    for (const { tag_name, body, draft } of data)
      if (!draft) sections.push(`# ${tag_name}\n\n${asSection(body ?? "")}\n`);
    if (data.length < PER_PAGE) break;
  }
  return sections.join("\n");
}

/** Its headings go a level down, and one that only repeats the version goes, so that none starts a release. */
function asSection(body: string): string {
  return body
    .replace(/\r\n?/g, "\n")
    .replace(/^(`{3,})[^\n]*\n[\s\S]*?^\1|^(#{1,5}) +(.*)/gm, (found, fence: string, hashes: string, title: string) =>
      fence ? found : /^\W*v?\d+\.\d/.test(title) ? "" : `#${hashes} ${title}`,
    )
    .trim();
}
