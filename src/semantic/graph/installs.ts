import type { InstallStep } from "../../model/tokens.ts";
import { folderOf, foldersUp, inFolder } from "../../tree/paths.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Analysis } from "../analysis.ts";

const COMMANDS: readonly (readonly [marker: string, command: string])[] = [
  ["pnpm-lock.yaml", "pnpm install --frozen-lockfile --ignore-scripts"],
  ["bun.lock", "bun install --frozen-lockfile --ignore-scripts"],
  ["bun.lockb", "bun install --frozen-lockfile --ignore-scripts"],
  // Only Yarn 2 and later has this file, and other flags.
  [".yarnrc.yml", "yarn install --immutable --mode=skip-build"],
  ["yarn.lock", "yarn install --frozen-lockfile --ignore-scripts"],
  ["package-lock.json", "npm ci --ignore-scripts"],
  ["npm-shrinkwrap.json", "npm ci --ignore-scripts"],
];

/** How the package manager of a file's project installs its dependencies and runs none of their scripts. */
export function installStepFor({ resolver: { files } }: Analysis, from: SourceFile): InstallStep {
  const home = files.homeOf(folderOf(from.path));
  for (const folder of foldersUp(home)) {
    const [, command] = COMMANDS.find(([marker]) => files.isTracked(inFolder(folder, marker))) ?? [];
    if (command) return { command, folder };
  }
  return { command: "npm install --ignore-scripts", folder: home };
}
