import { RunError } from "../../model/errors.ts";
import { digest } from "../../model/fingerprint.ts";
import { type InteropRequest, SLOP } from "../../model/interop.ts";
import { code } from "../../model/message.ts";
import type { RegistryStamp } from "../../model/report.ts";
import type { Level, Surface } from "../../model/verdict.ts";
import type { WalkSettings } from "../../model/walk.ts";
import { publishedOptions } from "../../packs/pds/published.ts";
import { recordsSettings } from "../../packs/records/settings.ts";
import { type ImpeccablePolicy, loadImpeccable, NO_IMPECCABLE } from "../../packs/slop/impeccable/config.ts";
import { walkSettingsOf } from "../../packs/walk/settings.ts";
import { didYouMean } from "../../syntax/values/spelling.ts";
import { resolveInside } from "../../tree/paths.ts";
import { decode } from "../../tree/text.ts";
import type { ProjectSettings } from "../../workspace/load.ts";
import { attributeRules } from "./attributes.ts";
import { type BoundRule, bindRule, detectorOf } from "./binding.ts";
import { type Config, parseConfig } from "./config.ts";
import { configsIn, splitNames } from "./config-names.ts";
import { packText, type Selection, selectRules } from "./packs.ts";
import type { PolicyFiles } from "./policy-files.ts";
import { assertDistinct, loadRegistry, type Registry, registryCandidates } from "./registry.ts";
import { type RenderSettings, renderSettingsOf } from "./render-settings.ts";

/** What the flags or the workflow ask for. A path is a tree path, or absolute when it lies outside the tree. */
export interface PolicyRequest {
  readonly rules?: readonly string[] | undefined;
  readonly registry?: string | undefined;
  /** From `PDS_REGISTRY`, which the config's own `registry` outranks. */
  readonly environmentRegistry?: string | undefined;
  /** Places above the tree to look for an installed skill. */
  readonly registriesAbove?: readonly string[] | undefined;
  readonly config?: string | undefined;
  readonly contract?: string | undefined;
  readonly waivers?: string | undefined;
  readonly ledger?: string | undefined;
  readonly level?: Level | undefined;
  readonly surface?: Surface | undefined;
  /** Pages, folders and URLs, which are added to the config's. */
  readonly render?: readonly string[] | undefined;
  /** Frames, as `ui.pen#Name`, for the pages of `render` in their order. They turn the walk on. */
  readonly frames?: readonly string[] | undefined;
  /** The folder that the command was run in. */
  readonly workingFolder?: string | undefined;
  /** The whole tree when absent. */
  readonly paths?: readonly string[] | undefined;
  readonly interop?: InteropRequest | undefined;
}

/** Everything that decides how a tree is judged. */
export interface Policy {
  readonly rules: readonly BoundRule[];
  readonly stamp: RegistryStamp;
  /** Over every registry file, every pack and the config. */
  readonly digest: string;
  /** The files of the tree that it was read from. */
  readonly files: readonly string[];
  readonly settings: ProjectSettings;
  readonly level: Level | undefined;
  readonly surface: Surface | undefined;
  readonly blockAt: number;
  readonly render: RenderSettings;
  /** It has pairs only if a rule walks them. */
  readonly walk: WalkSettings;
  /** GitHub logins that may counter-sign a waiver. */
  readonly reviewers: readonly string[];
  readonly impeccable: ImpeccablePolicy;
}

const DEFAULT_BLOCK_AT = 3;
/** The token check that needs no registry, and so still runs when the rest is refused. */
const ALWAYS_CHECKED = "tokens:broken-alias";
const ADOPT = `To use the built-in rules, pass ${code("--rules recommended")}, or set ${code("rules: recommended")} in the workflow or in ${code("design-check.yml")}`;

export async function loadPolicy(files: PolicyFiles, request: PolicyRequest): Promise<Policy> {
  const { config, configPath, configText } = await loadConfig(files, request.config);
  const inTree = (path: string | undefined): string | undefined => path && resolveInside("", path);
  const implied = request.interop?.impeccable || request.interop?.detectorBaseline ? [SLOP] : [];
  const chosen = [...(request.rules ?? []), ...(config.rules ?? []).flatMap(splitNames), ...implied];
  if (request.frames?.length && !chosen.some((name) => name.startsWith("walk:"))) chosen.push("walk");
  const selection = selectRules(chosen);
  const impeccable = selection.packs.includes(SLOP)
    ? await loadImpeccable(files, config.overrides ?? [])
    : NO_IMPECCABLE;
  const named = request.registry ?? inTree(config.registry) ?? request.environmentRegistry;
  const searched = named ? [named] : registryCandidates(files, request.registriesAbove ?? []);
  const registry = await loadRegistry(files, searched);
  const level = request.level ?? config.level;
  const refused = registry ? undefined : refusalOf(named, level, selection, files);
  const rules = refused ? selectRules([ALWAYS_CHECKED]).rules : [...(registry?.rules ?? []), ...selection.rules];
  assertDistinct(rules);
  const packTexts = selection.packs.map(packText);
  const sources = [
    ...(registry?.files ?? []).map((file) => file.digest),
    ...packTexts,
    ...selection.rules.map(({ id }) => id),
    configText,
    ...impeccable.sources.flatMap(({ path, text }) => [path, text]),
  ];
  const tokens = Array.isArray(config.tokens) ? { sources: config.tokens } : (config.tokens ?? {});
  return {
    rules: rules.map((rule) =>
      bindRule(
        rule,
        config.overrides ?? [],
        configPath ?? "",
        rule.id === "scale:off-scale" ? config.scale : publishedOptions(rule.id, registry),
      ),
    ),
    stamp: {
      ...stampOf(registry, selection, packTexts),
      ...(refused && { status: "absent", digest: null, refused, searched }),
    },
    digest: digest(sources.join("\0")),
    files: [
      ...(configPath ? [configPath] : []),
      ...[...(registry?.files ?? []), ...impeccable.sources].map(({ path }) => path),
    ],
    settings: {
      scope: {
        paths: request.paths ?? [""],
        ignore: config.ignore ?? [],
        include: config.include ?? [],
        attributes: await attributeRules(files.tree),
      },
      readsDesigns: rules.some((rule) => rule.id.startsWith("walk:") || detectorOf(rule)?.inputs.includes("designs")),
      tokens: { sources: tokens.sources ?? [], prefix: tokens.prefix, external: tokens.external ?? [] },
      records: recordsSettings(config.records, request.ledger, rules),
      design: {
        contract: request.contract ?? inTree(config.contract),
        waivers: request.waivers ?? inTree(config.waivers),
        workingFolder: request.workingFolder ?? "",
      },
    },
    level,
    surface: request.surface,
    reviewers: config.reviewers ?? [],
    render: renderSettingsOf(config.render, request.render),
    walk: walkSettingsOf(selection.packs.includes("walk") ? config.walk : undefined, request.frames, request.render),
    impeccable,
    blockAt: config["block-at"] ?? DEFAULT_BLOCK_AT,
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
  const present = named ? [named] : configsIn(files.tree);
  const [configPath, second] = present;
  if (second) throw new RunError(`there are two config files, ${configPath} and ${second}; keep one`);
  if (!configPath) return { config: {}, configText: "" };
  const bytes = await files.read(configPath);
  if (!bytes)
    throw new RunError(
      `the config ${code(configPath)} is not a file${didYouMean(configPath, files.tree.entries.keys())}`,
    );
  const configText = decode(bytes).text.replaceAll("\r\n", "\n");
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

function stampOf(registry: Registry | undefined, { packs }: Selection, packTexts: readonly string[]): RegistryStamp {
  if (!registry) {
    return {
      status: "packs",
      path: null,
      version: null,
      digest: digest(packTexts.join("\n")),
      files: [],
      packs,
      declaredWithoutRecord: [],
      warnings: [],
    };
  }
  const { path, version, files, declaredWithoutRecord, warnings } = registry;
  return { status: "loaded", path, version, digest: registry.digest, files, packs, declaredWithoutRecord, warnings };
}
