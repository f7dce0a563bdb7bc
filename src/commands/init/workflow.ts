import { stringify } from "yaml";
import { sha256 } from "../../system/hash.ts";

export const WORKFLOWS = ".github/workflows";
export const WORKFLOW_FILE = "changebook.yml";

/** Paths have slashes. */
export interface WorkflowFacts {
  branches: string[];
  /** The config's folder, from the repository's root; empty at the root. */
  folder: string;
  /** From the config's folder. */
  content: string;
  /** From the repository's root. */
  tarball: string;
  /** A URL that npm installs changebook from, in place of the tarball. */
  install?: string;
  /** A source is the working tree, whose files change while its version stays. */
  followsWorkingTree: boolean;
  /** Spreads the runs of different sites over the hour, since GitHub delays those at its start. */
  seed: string;
}

/** The user's text reaches the shell through variables only, so it needs no quoting but YAML's. */
export function workflowText(facts: WorkflowFacts): string {
  const { branches, folder, content, followsWorkingTree, seed } = facts;
  const minute = 5 + (Number.parseInt(sha256(seed).slice(0, 4), 16) % 50);
  const patterns = branches.map((branch) => JSON.stringify(branch.replace(/[+!]/g, "\\$&")));
  const ingest = followsWorkingTree
    ? "# The source is the working tree. Drop --replace once it is tags or a registry.\n        run: changebook ingest --replace"
    : "run: changebook ingest";
  return `# Ingests new releases, commits them, and deploys the site to GitHub Pages.
# It needs Settings > Pages > Source set to "GitHub Actions".
name: changebook

on:
  push:
    branches: [${patterns.join(", ")}]
  schedule:
    - cron: "${minute} 5 * * *"
  workflow_dispatch:

permissions: {}

concurrency:
  group: changebook

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: read
    defaults:
      run:
        working-directory: ${scalar(folder || ".")}
    outputs:
      ingest: \${{ steps.ingest.outcome }}
    steps:
      - uses: actions/checkout@v7
        with:
          # The branch as it is now, with what an earlier run committed, and with all tags.
          ref: \${{ github.ref }}
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - id: pages
        uses: actions/configure-pages@v6
${installStep(facts, "$GITHUB_WORKSPACE")}
      - name: Ingest new releases
        id: ingest
        # One bad release must not hold back the others. The last job reports it.
        continue-on-error: true
        ${ingest}
      - name: Commit them
        env:
          CONTENT: ${scalar(content)}
        run: |
          git --literal-pathspecs add --force -- "$CONTENT"
          if git diff --cached --quiet; then exit 0; fi
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git commit --quiet --message "Ingest new releases"
          if ! git push --quiet; then
            echo "::warning::The new releases could not be pushed, so the next run will ingest them again."
          fi
      - name: Build
        env:
          ORIGIN: \${{ steps.pages.outputs.origin }}
          BASE_PATH: \${{ steps.pages.outputs.base_path }}
        run: changebook build --site "$ORIGIN" --base "$BASE_PATH/" --out "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: \${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: \${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  report:
    needs: build
    if: needs.build.outputs.ingest == 'failure'
    runs-on: ubuntu-latest
    steps:
      - run: |
          echo "::error::Some releases could not be ingested. See the step 'Ingest new releases' of the build job."
          exit 1
`;
}

/** `root` is the checkout that holds the tarball. */
export function installStep({ tarball, install }: WorkflowFacts, root: string): string {
  const [variable, command, folder] = install
    ? [`PACKAGE: ${scalar(install)}`, '--prefix "$RUNNER_TEMP/changebook" "$PACKAGE"', "node_modules/.bin"]
    : [
        `TARBALL: ${scalar(tarball)}`,
        `--global --ignore-scripts --prefix "$RUNNER_TEMP/changebook" "${root}/$TARBALL"`,
        "bin",
      ];
  return `      - name: Install changebook
        # It is not on npm: a package of that name there would be someone else's.
        env:
          ${variable}
        run: |
          npm install ${command}
          echo "$RUNNER_TEMP/changebook/${folder}" >> "$GITHUB_PATH"`;
}

/** YAML 1.1 has more words that need quotes, such as `on` and `no`. */
export function scalar(text: string): string {
  return stringify(text, { lineWidth: 0, blockQuote: false, version: "1.1" }).trimEnd();
}
