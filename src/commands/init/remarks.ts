// What would keep the workflow from doing its job.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { parseGitSpec } from "../../sources/git/spec.ts";
import { locate } from "../../sources/location.ts";
import type { SiteRepository } from "./repository.ts";
import { WORKFLOW_FILE, WORKFLOWS } from "./workflow.ts";

/** `places` are sources, or paths. */
export function outsideSourceRemarks(places: string[], folder: string, repository: SiteRepository): string[] {
  return places.flatMap((place) => {
    const git = /^git:/i.test(place) ? parseGitSpec(place.slice(4), folder) : undefined;
    if (git?.isRemote || /^(pypi|npm):/i.test(place)) return [];
    const path = relative(resolve(repository.root), git?.repository ?? locate(folder, place));
    const isOutside = path.split(sep)[0] === ".." || isAbsolute(path);
    return isOutside ? [`${place} lies outside the repository, where the workflow cannot reach it.`] : [];
  });
}

function listWorkflows({ root }: SiteRepository): { name: string; text: string }[] {
  const folder = join(root, WORKFLOWS);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /\.ya?ml$/.test(name) && statSync(join(folder, name), { throwIfNoEntry: false })?.isFile())
    .map((name) => ({ name, text: readFileSync(join(folder, name), "utf8") }));
}

export function competingDeployRemarks(repository: SiteRepository): string[] {
  return listWorkflows(repository)
    .filter(({ name, text }) => name !== WORKFLOW_FILE && /deploy-pages|gh-pages|gh-deploy|github-pages/.test(text))
    .map(
      ({ name }) =>
        `${WORKFLOWS}/${name} also deploys to GitHub Pages, and a repository has one site there, so each would replace the other's. Before you push, move the build step into that workflow, or give changebook a repository of its own.`,
    );
}

export function staleWorkflowRemarks(repository: SiteRepository, tarball: string): string[] {
  const existing = listWorkflows(repository).find(({ name }) => name === WORKFLOW_FILE);
  if (!existing || existing.text.includes(tarball)) return [];
  return [`The workflow does not install this changebook. To make it, set its TARBALL to ${tarball}.`];
}
