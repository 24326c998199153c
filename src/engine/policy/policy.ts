import { type RenderSettings, renderSettingsOf } from "../../browser/settings.ts";
import { memoize } from "../../model/collections.ts";
import { RunError } from "../../model/errors.ts";
import { digest } from "../../model/fingerprint.ts";
import { code } from "../../model/message.ts";
import type { RegistryStamp } from "../../model/report.ts";
import type { Level, Surface } from "../../model/verdict.ts";
import type { BoundRule, Detector } from "../../packs/detector.ts";
import type { Hooks } from "../../packs/hooks.ts";
import type { PackRequest, Setup } from "../../packs/pack.ts";
import { didYouMean } from "../../syntax/values/spelling.ts";
import { resolveInside } from "../../tree/paths.ts";
import { decode } from "../../tree/text.ts";
import type { WorkspaceSettings } from "../../workspace/load.ts";
import { attributeRules } from "./attributes.ts";
import { bindRule } from "./binding.ts";
import { type Config, parseConfig, siteFinder } from "./config.ts";
import { configsIn, splitNames } from "./config-names.ts";
import { isOffAt, overridesOf, RAISED } from "./overrides.ts";
import {
  activePacks,
  complaintAbout,
  loadDetectors,
  type Selection,
  STRICT,
  selectDespiteRefusal,
  selectRules,
  withConfigured,
} from "./packs.ts";
import type { PolicyFiles } from "./policy-files.ts";
import { assertDistinct, loadRegistry, type Registry, registryCandidates } from "./registry.ts";

/** What the flags or the workflow ask for. A path is a tree path, or absolute when it lies outside the tree. */
export interface PolicyRequest extends PackRequest {
  readonly rules?: readonly string[] | undefined;
  readonly registry?: string | undefined;
  /** From `PDS_REGISTRY`, which the config's own `registry` outranks. */
  readonly environmentRegistry?: string | undefined;
  /** Places above the tree to look for an installed skill. */
  readonly registriesAbove?: readonly string[] | undefined;
  readonly config?: string | undefined;
  readonly contract?: string | undefined;
  readonly waivers?: string | undefined;
  readonly level?: Level | undefined;
  readonly surface?: Surface | undefined;
  /** The folder that the command was run in. */
  readonly workingFolder?: string | undefined;
  /** The whole tree when absent. */
  readonly paths?: readonly string[] | undefined;
}

/** Everything that decides how a tree is judged. */
export interface Policy {
  readonly rules: readonly BoundRule[];
  /** Those that were loaded. */
  readonly detectors: readonly Detector[];
  /** Of the packs that take part, in the order that they are called in. */
  readonly hooks: readonly Hooks[];
  readonly stamp: RegistryStamp;
  /** Over every registry file, every pack and the config. */
  readonly digest: string;
  /** The files of the tree that it was read from. */
  readonly files: readonly string[];
  readonly settings: WorkspaceSettings;
  readonly level: Level | undefined;
  readonly surface: Surface | undefined;
  readonly blockAt: number;
  readonly render: RenderSettings;
  /** GitHub logins that may counter-sign a waiver. */
  readonly reviewers: readonly string[];
}

const DEFAULT_BLOCK_AT = 3;
const ADOPT = `To use the built-in rules, pass ${code("--rules recommended")}, or set ${code("rules: recommended")} in the workflow or in ${code("design-check.yml")}`;

export async function loadPolicy(files: PolicyFiles, request: PolicyRequest): Promise<Policy> {
  const { config, configPath, configText } = await loadConfig(files, request.config);
  const siteOf = siteFinder(configText, configPath ?? "");
  const names = [...(request.rules ?? []), ...(config.rules ?? []).flatMap(splitNames)];
  const selection = withConfigured(await selectRules(names, request), config, siteOf);
  assertConfigured(config, selection, siteOf);
  const named = request.registry ?? inTree(config.registry) ?? request.environmentRegistry;
  const searched = named ? [named] : registryCandidates(files, request.registriesAbove ?? []);
  const registry = await loadRegistry(files, searched);
  const level = request.level ?? config.level;
  const refused = registry ? undefined : refusalOf(named, level, selection, files);
  const running = refused ? await selectDespiteRefusal() : selection;
  const rules = [...(registry?.rules ?? []), ...running.rules];
  assertDistinct(rules);

  const packs = activePacks(running.packs);
  const detectors = await loadDetectors(registry || refused ? undefined : running.packs);
  const overridesFor = memoize((id: string) => [
    ...(running.raised.includes(id) ? [RAISED] : []),
    ...overridesOf(id, config.overrides ?? []),
  ]);
  const scope = {
    paths: request.paths ?? [""],
    ignore: config.ignore ?? [],
    include: config.include ?? [],
    attributes: await attributeRules(files.tree),
  };
  const isOff = (id: string, path: string): boolean => isOffAt(path, overridesFor(id));
  const setup: Omit<Setup, "config"> = { request, rules, annexes: registry?.annexes ?? [], scope, files, isOff };
  const hooks: Hooks[] = [];
  for (const { name, start } of packs) if (start) hooks.push(await start({ ...setup, config: config[name] }));

  const blockAt = config["block-at"] ?? DEFAULT_BLOCK_AT;
  const bound = rules.map((rule) =>
    bindRule(rule, {
      detectors,
      overrides: rule.origin === "pack" ? overridesFor(rule.id) : [],
      configPath: configPath ?? "",
      blockAt,
      supplied: Object.assign({}, ...hooks.map(({ options }) => options?.(rule))),
    }),
  );
  const inputs = [...packs.map(({ reads }) => reads), ...bound.map(({ binding }) => binding?.detector.inputs)].flat();
  const packFiles = hooks.flatMap(({ policyFiles }) => policyFiles ?? []);
  const sources = [
    ...(registry?.files ?? []).map((file) => file.digest),
    ...selection.texts,
    ...selection.rules.map(({ id }) => id),
    ...selection.raised,
    configText,
    ...packFiles.flatMap(({ path, text }) => [path, text]),
  ];
  return {
    rules: bound,
    detectors,
    hooks,
    stamp: { ...stampOf(registry, selection), ...(refused && { status: "absent", digest: null, refused, searched }) },
    digest: digest(sources.join("\0")),
    files: [...(configPath ? [configPath] : []), ...[...(registry?.files ?? []), ...packFiles].map(({ path }) => path)],
    settings: { scope, readsDesigns: inputs.includes("designs"), ...namedFiles(config, request) },
    level,
    surface: request.surface,
    reviewers: config.reviewers ?? [],
    render: renderSettingsOf(config.render, request.render),
    blockAt,
  };
}

/** An override of a team rule that does not exist would do nothing, and say nothing. */
function assertConfigured(
  { overrides = [] }: Config,
  { rules }: Selection,
  siteOf: ReturnType<typeof siteFinder>,
): void {
  const ids = rules.map(({ id }) => id);
  for (const [at, override] of overrides.entries()) {
    for (const id of Object.keys(override.rules)) {
      const complaint = complaintAbout(id, ids);
      if (complaint) throw new RunError(`${siteOf(["overrides", at, "rules", id])}: ${complaint}`);
    }
  }
}

function inTree(path: string | undefined): string | undefined {
  return path && resolveInside("", path);
}

/** Where the tokens, the contract and the waivers are. */
function namedFiles(config: Config, request: PolicyRequest): Pick<WorkspaceSettings, "tokens" | "design"> {
  const tokens = Array.isArray(config.tokens) ? { sources: config.tokens } : (config.tokens ?? {});
  return {
    tokens: { sources: tokens.sources ?? [], prefix: tokens.prefix, external: tokens.external ?? [] },
    design: {
      contract: request.contract ?? inTree(config.contract),
      waivers: request.waivers ?? inTree(config.waivers),
      workingFolder: request.workingFolder ?? "",
    },
  };
}

/** The policy under a level claim that came from a contract. */
export function claiming(policy: Policy, level: Level | undefined): Policy {
  if (!level || policy.stamp.status !== "packs") return { ...policy, level };
  return {
    ...policy,
    level,
    stamp: { ...policy.stamp, status: "absent", digest: null, refused: needsRegistry(level) },
  };
}

function needsRegistry(level: Level): string {
  return `rule checks were refused: verifying ${level} needs a PDS registry, and none was found. Name its ${code("RULES.md")} with ${code("--registry")} or the ${code("registry")} input`;
}

async function loadConfig(
  files: PolicyFiles,
  named: string | undefined,
): Promise<{ config: Config; configPath?: string; configText: string }> {
  // A change that adds the named file is judged without it, as with any first config.
  const present = named && !files.isOnOtherSide(named) ? [named] : configsIn(files.tree);
  const [configPath, second] = present;
  if (second) throw new RunError(`there are two config files, ${configPath} and ${second}; keep one`);
  if (!configPath) return { config: {}, configText: "" };
  const bytes = await files.read(configPath);
  if (!bytes)
    throw new RunError(
      `the config ${code(configPath)} is not a file${didYouMean(configPath, files.tree.entries.keys())}`,
    );
  const configText = decode(bytes).replaceAll("\r\n", "\n");
  return { config: parseConfig(configText, configPath), configPath, configText };
}

/** A registry that is named, or that a level claim needs, is never replaced by a pack. */
function refusalOf(
  named: string | undefined,
  level: Level | undefined,
  { rules }: Selection,
  files: PolicyFiles,
): string | undefined {
  if (named)
    return `rule checks were refused: the registry ${code(named)} does not exist${didYouMean(named, files.tree.entries.keys())}`;
  if (level) return needsRegistry(level);
  return rules.length > 0
    ? undefined
    : `rule checks were refused: no registry was found and no pack was named. ${ADOPT}`;
}

function stampOf(registry: Registry | undefined, { packs: named, texts, raised }: Selection): RegistryStamp {
  const packs = raised.length > 0 ? [STRICT, ...named] : named;
  if (!registry) {
    return {
      status: "packs",
      path: null,
      version: null,
      digest: digest([...texts, ...raised].join("\n")),
      files: [],
      packs,
      declaredWithoutRecord: [],
      warnings: [],
    };
  }
  const { path, version, files, declaredWithoutRecord, warnings } = registry;
  return { status: "loaded", path, version, digest: registry.digest, files, packs, declaredWithoutRecord, warnings };
}
