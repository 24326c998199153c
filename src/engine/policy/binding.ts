import * as z from "zod";
import { groupBy, memoize } from "../../model/collections.ts";
import { RunError } from "../../model/errors.ts";
import { code, oneLine } from "../../model/message.ts";
import type { Capability } from "../../model/report.ts";
import type { Rule } from "../../model/rule.ts";
import { DETECTORS } from "../../packs/catalog.generated.ts";
import type { Check, Detector } from "../../packs/detector.ts";
import { didYouMean } from "../../syntax/values/spelling.ts";
import { globMatcher } from "../../workspace/globs.ts";
import type { Override } from "./config.ts";

/** How a rule holds at one path. Paths that share their options share the `check`. */
export interface Setting {
  readonly severity: number;
  readonly check: Check;
}

export interface BoundRule {
  readonly rule: Rule;
  /** Where the config turns off a pack rule that has no detector. */
  readonly isOffAt?: (path: string) => boolean;
  /** Absent when nothing here decides the rule. */
  readonly binding?: {
    readonly detector: Detector;
    /** Undefined where the rule is off. */
    readonly settingAt: (path: string) => Setting | undefined;
    /** The one setting, where no override speaks of the rule. */
    readonly everywhere: Setting | undefined;
  };
}

type Options = Readonly<Record<string, unknown>>;

const BY_NAME: ReadonlyMap<string, Detector> = new Map(DETECTORS.map((detector) => [detector.name, detector]));

export function detectorOf({ id, detector, site }: Rule): Detector | undefined {
  if (detector === undefined) return DETECTORS.find(({ decides }) => Object.hasOwn(decides, id));
  const named = BY_NAME.get(detector);
  if (named) return named;
  throw new RunError(
    `${site}: ${id} names the detector ${code(detector)}, which does not exist${didYouMean(
      detector,
      DETECTORS.map(({ name }) => name),
    )}`,
  );
}

/** `published` holds options that the registry states in prose; the record's own `x-options` win over them. */
export function bindRule(
  rule: Rule,
  overrides: readonly Override[],
  configPath: string,
  published: Options = {},
): BoundRule {
  const detector = detectorOf(rule);
  const changes = rule.origin === "pack" ? overrides.flatMap((override) => changeTo(rule.id, override)) : [];
  if (!detector) return { rule, isOffAt: (path) => changes.findLast(({ applies }) => applies(path))?.off ?? false };
  const own = { ...detector.decides[rule.id], ...published, ...rule.options };
  const configure = memoize((options: string): Check => detector.configure(JSON.parse(options)));
  // The tests check the options of the packs' own records.
  if (rule.origin !== "pack" || Object.keys(published).length > 0) validate(detector, own, `${rule.site}: ${rule.id}`);
  for (const { options } of changes.filter((change) => change.options))
    validate(detector, { ...own, ...options }, `${oneLine(configPath)}: the override of ${rule.id}`);
  const settingAt = memoize((path: string): Setting | undefined => {
    const applying = changes.filter(({ applies }) => applies(path));
    if (applying.at(-1)?.off) return undefined;
    const severity = applying.findLast((change) => change.severity !== undefined)?.severity ?? rule.severity;
    return {
      severity,
      check: configure(JSON.stringify(Object.assign({}, own, ...applying.map(({ options }) => options)))),
    };
  });
  // With no override there is one setting, and no need to remember it for each file.
  const everywhere = changes.length === 0 ? settingAt("") : undefined;
  return { rule, binding: { detector, everywhere, settingAt: everywhere ? () => everywhere : settingAt } };
}

interface Change {
  readonly applies: (path: string) => boolean;
  readonly off: boolean;
  readonly severity?: number | undefined;
  readonly options?: Options | undefined;
}

function changeTo(id: string, { files, rules }: Override): Change[] {
  const setting = rules[id] ?? rules[id.split(":")[0] ?? ""] ?? rules.recommended;
  if (setting === undefined) return [];
  const applies = files ? globMatcher(files) : (): boolean => true;
  if (setting === "off") return [{ applies, off: true }];
  return [{ applies, off: false, ...(typeof setting === "number" ? { severity: setting } : setting) }];
}

function validate(detector: Detector, options: Options, where: string): void {
  try {
    detector.validate(options);
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    if (!issue) throw error;
    if (issue.code !== "unrecognized_keys")
      throw new RunError(`${where}: option ${code(issue.path.join("."))}: ${oneLine(issue.message)}`);
    const [key = ""] = issue.keys;
    const known = Object.keys(detector.defaults);
    throw new RunError(
      `${where}: unknown option ${code(key)}${didYouMean(key, known) || `; it takes ${known.join(", ") || "none"}`}`,
    );
  }
}

/** What this build can decide: generated from the detectors, and from the rules that name one. */
export function capabilityOf(rules: readonly BoundRule[]): Capability[] {
  const byDetector = groupBy(rules, ({ binding }) => binding?.detector);
  return DETECTORS.flatMap((detector) => {
    const bound = byDetector.get(detector)?.map(({ rule }) => rule.id) ?? [];
    const { name, tier, inputs, summary } = detector;
    return [...new Set([...Object.keys(detector.decides), ...bound])].map((rule) => ({
      detector: name,
      rule,
      tier,
      inputs,
      summary,
    }));
  });
}
