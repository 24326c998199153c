import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { CONFIG_PATHS, splitNames } from "../engine/policy/config-names.ts";
import type { PolicyRequest } from "../engine/policy/policy.ts";
import { SKILL_FOLDERS, SKILL_REGISTRY } from "../engine/policy/registry.ts";
import { RunError } from "../model/errors.ts";
import { code, oneLine } from "../model/message.ts";
import { LEVELS, SURFACES } from "../model/verdict.ts";
import { nearestName } from "../syntax/values/spelling.ts";
import { treePathOf } from "../tree/disk.ts";
import { Git } from "../tree/git.ts";
import { choice, type Flags } from "./arguments.ts";

/** Where a command runs: the project that holds the named paths. */
export interface Workspace {
  readonly cwd: string;
  readonly root: string;
  readonly git: Git | undefined;
  /** Why git would not open the repository that is here. */
  readonly gitRefusal: string | undefined;
  /** The named paths, from the root. */
  readonly paths: readonly string[];
}

const FOLDERS_ABOVE = 8;

export async function openWorkspace(named: readonly string[]): Promise<Workspace> {
  const cwd = realpathSync(process.cwd());
  const targets = (named.length > 0 ? named : ["."]).map((path) => existing(path, cwd));
  const folders = targets.map((target) => (statSync(target).isDirectory() ? target : dirname(target)));
  const common = folders.reduce(
    (outer, folder) => foldersFrom(outer).find((at) => treePathOf(at, folder) !== undefined) ?? outer,
  );
  const { top, isIgnored, refusal } = await repositoryAround(common);
  // A folder that its repository ignores is no part of it, unless it was named from inside that repository.
  const isApart =
    top !== undefined && isIgnored && (treePathOf(common, cwd) !== undefined || treePathOf(top, cwd) === undefined);
  const root = top && !isApart ? realpathSync(top) : rootOutsideGit(common, cwd);
  return {
    cwd,
    root,
    git: top && !isApart ? new Git(root) : undefined,
    gitRefusal: refusal,
    paths: targets.map((target) => treePathOf(root, target) ?? ""),
  };
}

/** Starting git is much of a small run, so it is asked only what the folders leave open. */
async function repositoryAround(folder: string): Promise<{ top?: string; isIgnored?: boolean; refusal?: string }> {
  const nearest = foldersFrom(folder).find((at) => existsSync(join(at, ".git")));
  const isRedirected = Boolean(process.env.GIT_DIR || process.env.GIT_WORK_TREE);
  if (nearest === undefined && !isRedirected) return {};
  // With only GIT_DIR set, as in the hooks of a linked work tree, git takes the folder that it starts in for the top.
  const probe = new Git(process.env.GIT_DIR && !process.env.GIT_WORK_TREE ? (nearest ?? process.cwd()) : folder);
  const [found, ignored] = await Promise.all([
    probe.attempt(["rev-parse", "--show-toplevel"]),
    nearest === folder && !isRedirected ? undefined : probe.attempt(["check-ignore", "-q", "--", `${folder}/.`]),
  ]);
  if (found.status !== 0) return { refusal: oneLine(found.stderr) };
  return { top: found.stdout.toString().replace(/\n$/, ""), isIgnored: ignored?.status === 0 };
}

function foldersFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersFrom(dirname(folder))];
}

/** The working directory, when it holds the paths; else the nearest project around them. */
function rootOutsideGit(common: string, cwd: string): string {
  if (treePathOf(cwd, common) !== undefined && dirname(cwd) !== cwd) return cwd;
  const isProject = (folder: string): boolean =>
    ["package.json", ...CONFIG_PATHS].some((name) => existsSync(join(folder, name)));
  return foldersFrom(common).slice(0, FOLDERS_ABOVE).find(isProject) ?? common;
}

function existing(path: string, cwd: string): string {
  const absolute = resolve(cwd, path);
  // A script that was written on Windows may run elsewhere, and an accent may be stored otherwise than it is typed.
  const spellings = [path, path.replaceAll("\\", "/")].flatMap((each) => [
    each,
    each.normalize("NFD"),
    each.normalize("NFC"),
  ]);
  const found = spellings.map((each) => resolve(cwd, each)).find(existsSync);
  if (found) return realpathSync(found);
  const missing = foldersFrom(absolute).findLast((at) => !existsSync(at)) ?? absolute;
  const siblings = statSync(dirname(missing)).isDirectory() ? readdirSync(dirname(missing)) : [];
  const near = nearestName(basename(missing), siblings);
  const meant = near && relative(cwd, join(dirname(missing), near.name, relative(missing, absolute)));
  throw new RunError(`${code(path)} does not exist${meant ? `; did you mean ${code(meant)}?` : ""}`);
}

/** A tree path, or an absolute one, as the user would type it. */
export function fromCwd({ cwd, root }: Workspace, path: string): string {
  return relative(cwd, resolve(root, path)).split(sep).join("/");
}

export function policyRequest(flags: Flags, { cwd, root, paths }: Workspace): PolicyRequest {
  const locate = (path: string | undefined): string | undefined =>
    path && (treePathOf(root, resolve(cwd, path)) ?? resolve(cwd, path));
  const required = (path: string | undefined): string | undefined => path && locate(existing(path, cwd));
  const above = [
    ...new Set([...foldersFrom(cwd).slice(0, FOLDERS_ABOVE), ...foldersFrom(root).slice(0, FOLDERS_ABOVE)]),
  ];
  return {
    rules: flags.rules?.flatMap(splitNames),
    registry: locate(flags.registry),
    environmentRegistry: locate(process.env.PDS_REGISTRY || undefined),
    registriesAbove: above.flatMap((folder) =>
      SKILL_FOLDERS.flatMap((skills) => locate(join(folder, skills, SKILL_REGISTRY)) ?? []),
    ),
    config: required(flags.config),
    contract: required(flags.contract),
    waivers: required(flags.waivers),
    ledger: required(flags.ledger),
    level: choice("--level", flags.level, LEVELS),
    surface: choice("--surface", flags.surface, SURFACES),
    workingFolder: treePathOf(root, cwd),
    inventory: flags.format === "html" || (flags.format === "markdown" && !flags.base) || flags.shard !== undefined,
    interop: { impeccable: flags.impeccable, detectorBaseline: flags["detector-baseline"], root, cwd },
    paths,
  };
}
