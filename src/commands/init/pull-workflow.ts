import { installStep, scalar, type WorkflowFacts } from "./workflow.ts";

export const PULL_WORKFLOW_FILE = "changebook-pull-request.yml";

/** changebook is installed from the base branch, and only reads the pull request's files. */
export function pullWorkflowText(facts: WorkflowFacts): string {
  return `# Says what a pull request changes in the API. It fails only for a break that is neither announced nor accepted.
name: changebook pull request

on:
  pull_request:

permissions: {}

concurrency:
  group: changebook-\${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    outputs:
      summary: \${{ steps.check.outputs.summary }}
    steps:
      - uses: actions/checkout@v7
        with:
          ref: \${{ github.event.pull_request.base.sha }}
          path: base
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
${installStep(facts, "$GITHUB_WORKSPACE/base")}
      - uses: actions/checkout@v7
        with:
          path: pull
          fetch-depth: 0
          persist-credentials: false
      - name: Compare with the base
        id: check
        working-directory: ${scalar(`pull/${facts.folder}`)}
        # What is checked out is the pull request merged into its base, which is the first parent.
        run: |
          status=0
          changebook check git:.@HEAD^1 . --fail-on unannounced --format markdown > "$RUNNER_TEMP/summary.md" || status=$?
          cat "$RUNNER_TEMP/summary.md" >> "$GITHUB_STEP_SUMMARY"
          echo "summary=$(base64 -w0 "$RUNNER_TEMP/summary.md")" >> "$GITHUB_OUTPUT"
          exit "$status"

  comment:
    needs: check
    # A fork's pull request gets no write token. Its summary is on the page of the run.
    if: \${{ !cancelled() && needs.check.outputs.summary != '' && github.event.pull_request.head.repo.full_name == github.repository }}
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - name: Post the summary, or update it
        env:
          GH_TOKEN: \${{ github.token }}
          NUMBER: \${{ github.event.pull_request.number }}
          SUMMARY: \${{ needs.check.outputs.summary }}
        run: |
          { echo "<!-- changebook -->"; echo "$SUMMARY" | base64 -d; } > comment.md
          issues="repos/$GITHUB_REPOSITORY/issues"
          ours='.[] | select(.user.login == "github-actions[bot]" and (.body | startswith("<!-- changebook -->"))) | .id'
          id=$(gh api --paginate "$issues/$NUMBER/comments" --jq "$ours" | tail -n 1)
          if [ -n "$id" ]; then
            gh api --silent --method PATCH "$issues/comments/$id" --field body=@comment.md
          else
            gh api --silent "$issues/$NUMBER/comments" --field body=@comment.md
          fi
`;
}
