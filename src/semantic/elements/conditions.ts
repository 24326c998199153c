import { parsePixels } from "../../syntax/values/length.ts";
import type { Analysis } from "../analysis.ts";
import { onSwitches } from "../themes/dependence.ts";
import { type Environment, isSwitchedOn } from "../themes/environments.ts";
import { switchOf } from "../themes/switches.ts";
import type { Answer, Requirement } from "./situation.ts";

/** Source is judged as it would be in a window this wide. */
export const WINDOW_WIDTH = 1280;

const WIDTH = /\((min-|max-)?width\s*(:|[<>]=?)\s*([^)]+)\)/;
const ON_A_DESKTOP =
  /^\s*(only )?(screen|all)\s*$|no-preference|hover:\s*hover|pointer:\s*fine|landscape|scheme:\s*light/;
const ELSEWHERE = /print|speech|prefers-|forced-colors|-contrast|hover:\s*none|pointer:\s*coarse|portrait|display-mode/;

function featureHolds(feature: string): Answer {
  const [, bound, operator = "", length = ""] = WIDTH.exec(feature) ?? [];
  const limit = parsePixels(length.replace(/(?<=\d)em$/, "rem"));
  if (limit !== undefined) {
    const isLeast = bound === "min-" || operator.startsWith(">");
    const isWithin = isLeast ? WINDOW_WIDTH > limit : WINDOW_WIDTH < limit;
    return isWithin || (WINDOW_WIDTH === limit && operator !== "<" && operator !== ">") ? "yes" : "no";
  }
  if (ON_A_DESKTOP.test(feature)) return "yes";
  return ELSEWHERE.test(feature) ? "no" : "maybe";
}

function queryHolds(query: string): Answer {
  const positive = query.replace(/^\s*not\b/, "");
  const answers = positive.split(/\band\b/).map(featureHolds);
  if (!answers.includes("no") && answers.includes("maybe")) return "maybe";
  return answers.includes("no") === (positive !== query) ? "yes" : "no";
}

/** Whether an at-rule holds in a current browser on a desktop. */
function conditionHolds(condition: string): Answer {
  if (/^@(layer|supports(?! not))/.test(condition)) return "yes";
  if (/^@(supports|starting-style)/.test(condition)) return "no";
  if (!condition.startsWith("@media")) return "maybe";
  const answers = condition.slice("@media".length).split(",").map(queryHolds);
  if (answers.includes("yes")) return "yes";
  return answers.includes("maybe") ? "maybe" : "no";
}

/** What a selector's key or an at-rule asks of the theme. Undefined when it switches none. */
export function themeRequirement(
  analysis: Analysis,
  environment: Environment,
  keyOrCondition: string,
  on: boolean,
): Requirement | undefined {
  if (isSwitchedOn(analysis, environment, keyOrCondition) === undefined) return undefined;
  const dependence = onSwitches(analysis, [switchOf(analysis, keyOrCondition) ?? "dark"]);
  return {
    kind: "theme",
    dependence,
    holdsIn: (each) => (isSwitchedOn(analysis, each, keyOrCondition) === true) === on,
  };
}

export function conditionRequirement(
  analysis: Analysis,
  environment: Environment,
  condition: string,
): Requirement | undefined {
  const theme = themeRequirement(analysis, environment, condition, true);
  if (theme) return theme;
  const answer = conditionHolds(condition);
  return answer === "yes" ? undefined : { kind: answer === "no" ? "unmet" : "unknown", text: condition };
}
