import * as z from "zod";
import { groupBy, memoize } from "../../model/collections.ts";
import { RunError } from "../../model/errors.ts";
import { code, oneLine } from "../../model/message.ts";
import type { Capability } from "../../model/report.ts";
import type { Rule } from "../../model/rule.ts";
import type { BoundRule, Check, Detector, Options, Setting } from "../../packs/detector.ts";
import { didYouMean } from "../../syntax/values/spelling.ts";
import { isOffAt, type RuleOverride } from "./overrides.ts";

export interface BindingContext {
  readonly detectors: readonly Detector[];
  readonly overrides: readonly RuleOverride[];
  readonly configPath: string;
  readonly blockAt: number;
  /** From a pack's config section or the registry's prose. The record's own `x-options` win over them. */
  readonly supplied: Options;
}

export function detectorOf({ id, detector, site }: Rule, detectors: readonly Detector[]): Detector | undefined {
  if (detector === undefined) return detectors.find(({ decides }) => Object.hasOwn(decides, id));
  const named = detectors.find(({ name }) => name === detector);
  if (named) return named;
  const names = detectors.map(({ name }) => name);
  throw new RunError(
    `${site}: ${id} names the detector ${code(detector)}, which does not exist${didYouMean(detector, names)}`,
  );
}

/** Finds the rule's detector, and parses each distinct set of its options once. */
export function bindRule(rule: Rule, context: BindingContext): BoundRule {
  const { overrides, configPath, blockAt } = context;
  const detector = detectorOf(rule, context.detectors);
  if (!detector) return { rule };
  const own = { ...detector.decides[rule.id], ...context.supplied, ...rule.options };
  const checks = new Map<string, Check>();
  const checkUnder = (applying: readonly RuleOverride[], raised = false): Check => {
    const options: Options = Object.assign(
      {},
      own,
      raised && detector.whenRaised,
      ...applying.map((override) => override.options),
    );
    const key = JSON.stringify(options);
    const where = applying.length > 0 ? `${oneLine(configPath)}: the override of` : `${rule.site}:`;
    const check = checks.get(key) ?? configure(detector, options, `${where} ${rule.id}`);
    checks.set(key, check);
    return check;
  };
  const plain: Setting = {
    severity: rule.severity,
    blocks: rule.severity >= blockAt,
    raised: false,
    check: checkUnder([]),
  };
  // A mistake in an override is an error even where no file matches it.
  for (const override of overrides) checkUnder([override]);
  const overridden = memoize((path: string): Setting | undefined => {
    if (isOffAt(path, overrides)) return undefined;
    const applying = overrides.filter(({ applies }) => applies(path));
    const severity = applying.findLast((override) => override.severity !== undefined)?.severity ?? rule.severity;
    const raised = severity > rule.severity && severity >= blockAt;
    return { severity, blocks: severity >= blockAt, raised, check: checkUnder(applying, raised) };
  });
  return { rule, binding: { detector, settingAt: overrides.length > 0 ? overridden : () => plain } };
}

function configure(detector: Detector, options: Options, where: string): Check {
  try {
    return detector.configure(options);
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

/** What the run can decide: generated from its detectors, and from the rules that name one. */
export function capabilityOf(rules: readonly BoundRule[], detectors: readonly Detector[]): Capability[] {
  const byDetector = groupBy(rules, ({ binding }) => binding?.detector);
  return detectors.flatMap((detector) => {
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
