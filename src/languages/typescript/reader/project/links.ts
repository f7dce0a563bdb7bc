import { fieldOf, lineOf, type PackageJson } from "./package-json.ts";

const HOSTS: Record<string, string> = {
  github: "github.com",
  gitlab: "gitlab.com",
  bitbucket: "bitbucket.org",
  gist: "gist.github.com",
};

export function readLinks({ homepage, repository, bugs }: PackageJson): Record<string, string> | undefined {
  const urlOf = (value: unknown): string | undefined => lineOf(value) ?? lineOf(fieldOf(value, "url"));
  const links = Object.entries({
    Homepage: urlOf(homepage),
    Repository: browsable(urlOf(repository) ?? ""),
    Issues: urlOf(bugs),
  }).filter((link): link is [string, string] => /^https?:\/\//i.test(link[1] ?? ""));
  return links.length > 0 ? Object.fromEntries(links) : undefined;
}

/** npm takes a repository as `user/repo`, `gitlab:user/repo`, or any address that git can clone. */
function browsable(repository: string): string {
  const [, host = "github", path] =
    /^(?:(github|gitlab|bitbucket|gist):)?([\w.-]+(?:\/[\w.-]+)*)$/.exec(repository) ?? [];
  if (path) return `https://${HOSTS[host]}/${path}`;
  return repository
    .replace(/^(?:(?:git\+)?ssh:\/\/)?git@([^:/]+)[:/](?:\d+\/)?/, "https://$1/")
    .replace(/^git:\/\//, "https://")
    .replace(/^(?:git\+)?(https?:\/\/)(?:[^/]*@)?/, "$1")
    .replace(/\.git(#.*)?$/, "");
}
