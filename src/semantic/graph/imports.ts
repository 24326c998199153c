import { code } from "../../model/message.ts";
import { folderOf, foldersUp, inFolder } from "../../tree/paths.ts";
import type { Request, Resolution } from "../../workspace/resolver/resolver.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Analysis } from "../analysis.ts";
import { ABSENT, found, type Lookup, type Unread, unknown } from "../lookup.ts";

const INSTALL_STEPS: readonly (readonly [marker: string, command: string])[] = [
  ["pnpm-lock.yaml", "pnpm install --frozen-lockfile --ignore-scripts"],
  ["bun.lock", "bun install --frozen-lockfile --ignore-scripts"],
  ["bun.lockb", "bun install --frozen-lockfile --ignore-scripts"],
  // Only Yarn 2 and later has this file, and other flags.
  [".yarnrc.yml", "yarn install --immutable --mode=skip-build"],
  ["yarn.lock", "yarn install --frozen-lockfile --ignore-scripts"],
  ["package-lock.json", "npm ci --ignore-scripts"],
  ["npm-shrinkwrap.json", "npm ci --ignore-scripts"],
];
const LIST_THEM = `list the names that it sets under ${code("tokens.external")}`;

/**
 * The file that an import means. `absent` is a broken import, and `unknown` one that leaves what the run can read.
 * An installed script is read on demand, so it may not be among the analysis's files.
 */
export function importedBy(analysis: Analysis, from: SourceFile, request: Request): Lookup<SourceFile> {
  const resolution = analysis.resolver.resolve(from.path, request);
  if (resolution.state === "missing") return ABSENT;
  const file = resolution.state === "found" ? fileAt(analysis, resolution.path ?? "") : undefined;
  return file ? found(file) : unknown(unreadOf(analysis, from, request.specifier, resolution));
}

function fileAt({ byPath, resolver, installed }: Analysis, path: string): SourceFile | undefined {
  return byPath.get(path) ?? (resolver.files.isTracked(path) ? undefined : installed.fileAt(path));
}

/** Why an import that is not broken gives no file. */
export function unreadOf(analysis: Analysis, from: SourceFile, specifier: string, resolution: Resolution): Unread {
  const because = (clause: string): string => `it may be supplied by ${code(specifier)}, which ${clause}`;
  switch (resolution.state) {
    case "uninstalled":
      return {
        why: because("is imported but not installed"),
        remedy: `run ${installStep(analysis, from)} before the check`,
      };
    case "unbuilt": {
      if (analysis.resolver.files.submoduleOf(resolution.path ?? ""))
        return {
          why: because("is in a submodule that was not fetched"),
          remedy: `check out with ${code("submodules: true")}`,
        };
      const built = code(resolution.package?.name ?? resolution.path ?? specifier);
      return { why: because("is built and not committed"), remedy: `build ${built} before the check, or ${LIST_THEM}` };
    }
    case "remote":
      return { why: because("is on another server"), remedy: LIST_THEM };
    case "found":
      return { why: because("was not read"), remedy: LIST_THEM };
    default:
      return { why: because("only a bundler or a server can find"), remedy: LIST_THEM };
  }
}

/** The command of the project's package manager that installs its dependencies and runs none of their code. */
function installStep({ resolver: { files } }: Analysis, from: SourceFile): string {
  const home = files.homeOf(folderOf(from.path));
  const within = (folder: string): string => (folder === "" ? "" : ` in ${code(folder)}`);
  for (const folder of foldersUp(home)) {
    const step = INSTALL_STEPS.find(([marker]) => files.isTracked(inFolder(folder, marker)));
    if (step) return code(step[1]) + within(folder);
  }
  return code("npm install --ignore-scripts") + within(home);
}
