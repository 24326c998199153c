import { unique } from "../model/collections.ts";
import type { InstallStep } from "../model/tokens.ts";

/** What a hosted runner needs before it has each package manager. It has npm. */
const SETUP: Readonly<Record<string, string>> = {
  pnpm: "run: corepack enable",
  yarn: "run: corepack enable",
  bun: "uses: oven-sh/setup-bun@v2",
};

/** The required check, after the installs that its tokens need. */
export function workflowFor(installs: readonly InstallStep[]): string {
  // The runner would evaluate an expression in a folder's name.
  const safe = installs.filter(({ folder }) => !folder.includes("${{"));
  const steps = unique([
    ...safe.flatMap(({ command }) => SETUP[command.split(" ")[0] ?? ""] ?? []),
    ...safe.map(
      ({ command, folder }) => `run: ${command}${folder && `\n        working-directory: ${JSON.stringify(folder)}`}`,
    ),
  ]);
  return `name: Design Check
on: [pull_request, merge_group]
permissions: { contents: read, checks: write, pull-requests: write }
jobs:
  design:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
${steps.map((step) => `      - ${step}\n`).join("")}      - uses: OWNER/design-check@v1
        id: design
        with: { rules: recommended, html-artifact: design-report }
      - if: \${{ !cancelled() && steps.design.outputs.html-path }}
        uses: actions/upload-artifact@v6
        with:
          name: design-report
          path: \${{ steps.design.outputs.html-path }}
`;
}
