import { memoizeWeakly } from "../../../model/collections.ts";
import type { Unjudgeable } from "../../../model/finding.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { colorKey, parseColor } from "../../../syntax/values/color.ts";
import { isWithin, nameOf } from "../../../tree/paths.ts";
import { anyOf, isTame } from "../../../workspace/globs.ts";
import type { Draft } from "../../draft.ts";
import type { Results } from "../../hooks.ts";
import { tellOf } from "../ids.ts";
import type { IgnoredValue, Ignores, ImpeccablePolicy } from "./config.ts";
import { inlineExcuse } from "./inline.ts";

const TAKES_VALUE = /^(overused-font|bounce-easing|design-system-.*)$/;

/** Applies impeccable's config and its inline ignores. They reach the `slop` pack and nothing else. */
export function applyImpeccableIgnores(results: Results, policy: ImpeccablePolicy, analysis: Analysis): Results {
  const exceptions = [...results.exceptions];
  const drafts = results.drafts.filter((draft) => {
    const id = tellOf(draft.rule);
    if (id === undefined) return true;
    if (isIgnored(id, draft.path, policy) || isIgnoredValue(id, draft, policy)) return false;
    const file = analysis.byPath.get(draft.path ?? "");
    const reason = file && inlineExcuse(id, draft, file);
    if (reason) exceptions.push({ ...draft, reason });
    return !reason;
  });
  const unjudgeable = results.unjudgeable.filter((entry) => isStillAsked(entry, policy));
  return { ...results, drafts, exceptions, unjudgeable };
}

/** Nobody is asked to judge in review a tell that the config ignores. */
function isStillAsked({ rule, at }: Unjudgeable, policy: ImpeccablePolicy): boolean {
  const id = tellOf(rule);
  return id === undefined || !isIgnored(id, at?.path ?? null, policy);
}

function configsOver(path: string | null, { ignores }: ImpeccablePolicy): Ignores[] {
  return ignores.filter(({ folder }) => isWithin(path ?? "", folder));
}

function isIgnored(id: string, path: string | null, policy: ImpeccablePolicy): boolean {
  const configs = configsOver(path, policy);
  const usesSystem = configs.findLast(({ designSystem }) => designSystem !== undefined)?.designSystem ?? true;
  if (!usesSystem && id.startsWith("design-system-")) return true;
  return configs.some((config) => config.rules.includes(id) || matches(config.files, path, config));
}

function isIgnoredValue(id: string, draft: Draft, policy: ImpeccablePolicy): boolean {
  const applies = ({ rule, value, files }: IgnoredValue, config: Ignores): boolean => {
    if (rule !== id || (files.length > 0 && !matches(files, draft.path, config))) return false;
    return value === "*" ? files.length > 0 : TAKES_VALUE.test(id) && valuesOf(draft).includes(fold(value));
  };
  return configsOver(draft.path, policy).some((config) => config.values.some((value) => applies(value, config)));
}

/** A subject of ours is the value, or ends with it. The engine's snippet gives it after a colon. */
const valuesOf = memoizeWeakly(({ subject, cause }: Draft): string[] => {
  const tail = (mark: string): string => subject.slice(subject.indexOf(mark) + 1);
  const requested = /family=([^&:]+)/.exec(subject)?.[1] ?? "";
  return [subject, cause, tail(" "), tail(":"), tail(":").split(",")[0] ?? "", requested]
    .filter((text) => text !== "")
    .map(fold);
});

function fold(written: string): string {
  const value = written
    .trim()
    .toLowerCase()
    .replace(/^["']|["']$/g, "")
    .replaceAll("+", " ");
  const color = parseColor(value);
  return color ? colorKey(color) : value.replace(/\s+/g, "").replace(/(?<![\d.])0\./g, ".");
}

const matcherOf = memoizeWeakly((globs: readonly string[]) =>
  anyOf(
    globs.filter((glob) => glob !== "" && isTame(glob)).map((glob) => glob.replace(/^\.\//, "")),
    { nonegate: true, noextglob: true, nobracket: true },
  ),
);

/** As impeccable tries a glob: on the path from its project's folder, and on the file's name. */
function matches(globs: readonly string[], path: string | null, { folder }: Ignores): boolean {
  if (path === null || globs.length === 0) return false;
  return [folder ? path.slice(folder.length + 1) : path, nameOf(path)].some((each) => matcherOf(globs)(each));
}
