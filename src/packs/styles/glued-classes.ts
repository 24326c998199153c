import { code, HOLE } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { isInApp } from "../../semantic/elements/unwritten.ts";
import { styledClasses } from "../../semantic/tailwind/class-uses.ts";
import type { Setup } from "../../semantic/tailwind/setups.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import type { Observation, Site } from "../detector.ts";

/** A safelist's patterns pick among the steps of the theme, so brackets are written out, or in a list that comes from elsewhere. */
const MAY_LIST_BRACKETS = /-\[|safelist(?!["']?:\s*\[)|safelist["']?:\s*\[[^\]]{0,2000}\.\.\./;

/** Tailwind reads source as text, and makes a class only where it finds the whole name. */
export function judgeGlued(
  site: Site,
  name: string,
  setups: readonly [Setup, ...Setup[]],
  analysis: Analysis,
): Observation | undefined {
  const [{ utilities, kind, file }] = setups;
  const { root, step = "" } = utilities.split(name) ?? {};
  const lists = [file, ...setups.flatMap(({ config }) => config ?? [])].filter(({ text }) =>
    /safelist|@source inline/.test(text),
  );
  const isUtility = /^(\[.*\]|\ue000+(-\d+)?|[a-z]+-\ue000+)$/.test(step) && (root ?? "") !== "";
  if (kind !== "build") return undefined;
  const { variants, base } = parseClassName(name);
  const isVaried = /^\ue000+$/.test(base) && variants.length > 0 && utilities.hasVariants(variants);
  if (!isVaried && (!isUtility || !step.includes(HOLE))) return lackingSpace(site, name, setups[0]);
  const [head = ""] = name.split(HOLE);
  const isBracketed = step.startsWith("[");
  if (lists.some(({ text }) => !isBracketed || MAY_LIST_BRACKETS.test(text))) return undefined;
  if (!isVaried && [...styledClasses(analysis)].some((each) => each.startsWith(head))) return undefined;
  const shown = name.replace(/\ue000+/g, "…");
  return {
    ...site,
    subject: shown,
    verdict: isBracketed ? "VIOLATION" : "NEEDS_REVIEW",
    isWeak: isInApp(analysis, site.file),
    violation: `${code(shown)} is put together at run time, so Tailwind makes it only where some file has the whole name`,
    remedy: isBracketed ? `set the value in ${code("style")}` : "choose between whole class names",
  };
}

/** A whole utility that touches an expression is lost, unless the expression brings the space. A server's tags as a rule do. */
function lackingSpace(site: Site, name: string, { utilities }: Setup): Observation | undefined {
  const isWhole = (part: string): boolean => /^[a-z].*-.*[a-z\d]$/.test(part) && utilities.makesCss(part);
  const whole = site.file.format.reader === "script" ? name.split(/\ue000+/).find(isWhole) : undefined;
  if (whole === undefined) return undefined;
  return {
    ...site,
    subject: whole,
    verdict: "NEEDS_REVIEW",
    isWeak: true,
    violation: `${code(whole)} is run together with an expression, and makes no CSS unless that brings a space`,
    remedy: "put a space between them",
  };
}
