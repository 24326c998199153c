import { memoize } from "../../model/collections.ts";
import { OWN_CLASS } from "../../model/facts.ts";
import { parsePixels } from "../../syntax/values/length.ts";
import type { Compound } from "../../syntax/values/selector.ts";
import type { Box } from "./box.ts";

/** `maybe` is for what the markup does not settle, such as `:nth-child()` or an ancestor's hover. */
export type Answer = "yes" | "maybe" | "no";

/** Source is judged as it would be in a window this wide. */
export const WINDOW_WIDTH = 1280;
/** Tailwind's breakpoints that such a window reaches, in the order in which they override each other. */
export const BREAKPOINTS: readonly string[] = ["sm", "md", "lg", "xl"].map((name) => `@variant ${name}`);
/** Boxes tried for one selector, which bounds the backtracking of a long one in deep markup. */
const MOST_TRIES = 300;

const holdsInAnyTheme = memoize((condition: string): boolean => {
  if (/^@(layer|supports(?! not))/.test(condition) || BREAKPOINTS.includes(condition)) return true;
  if (!condition.startsWith("@media ")) return false;
  return condition
    .slice("@media ".length)
    .split(",")
    .some((query) => query.split(/\band\b/).every(featureHolds));
});

function featureHolds(feature: string): boolean {
  const [, bound, operator, length = ""] = /\((min-|max-)?width\s*(:|[<>]=?)\s*([^)]+)\)/.exec(feature) ?? [];
  const limit = parsePixels(length.replace(/(?<=\d)em$/, "rem"));
  if (limit === undefined) return /^\s*(only )?(screen|all)\s*$|no-preference|hover:hover|scheme:light/.test(feature);
  return bound === "min-" || operator?.startsWith(">") ? WINDOW_WIDTH >= limit : WINDOW_WIDTH <= limit;
}

export function conditionsHold(conditions: readonly string[], theme: string): boolean {
  return conditions.every(
    (condition) => holdsInAnyTheme(condition) || (theme === "dark" && /\bdark\b/.test(condition)),
  );
}

function keyMatches(key: string, { is, previous, parent }: Box): boolean | undefined {
  const { element, classes, styledAs, tag } = is;
  if (key.startsWith(OWN_CLASS)) return key === styledAs || key === `${OWN_CLASS}${element?.start}`;
  if (key.startsWith(".")) return classes.includes(key.slice(1));
  if (key.startsWith("#")) return element?.attributes.id === key.slice(1);
  if (key === ":root") return tag === "html";
  if (key === ":link") return tag === "a";
  if (key === ":first-child") return previous === undefined;
  if (key === ":last-child") return parent?.children.at(-1)?.is === is;
  const [, name, value] = /^\[([\w-]+)(?:=(.*))?\]$/.exec(key) ?? [];
  const actual = name === undefined ? undefined : element?.attributes[name];
  return name === undefined ? undefined : actual !== undefined && (value === undefined || actual === value);
}

function compoundMatches({ tag, keys, negated }: Compound, box: Box): Answer {
  if (tag !== undefined && tag !== box.is.tag) return "no";
  let answer: Answer = "yes";
  for (const key of keys) {
    const matches = keyMatches(key, box);
    if (matches === false) return "no";
    if (matches === undefined) answer = "maybe";
  }
  return negated.some((key) => key === box.is.tag || keyMatches(key, box)) ? "no" : answer;
}

/** Selectors 4 §16, from right to left. The subject's own states and pseudo-element are the caller's to weigh. */
export function selectorMatches(compounds: readonly Compound[], subject: Box): Answer {
  let tries = MOST_TRIES;
  const from = (index: number, box: Box): Answer => {
    const compound = compounds[index];
    tries -= 1;
    const own = compound && tries > 0 ? compoundMatches(compound, box) : "no";
    if (!compound || own === "no") return "no";
    const isOpen = own === "maybe" || (box !== subject && compound.states.length > 0);
    if (index === 0) return isOpen ? "maybe" : "yes";
    const { combinator } = compound;
    const step = (at: Box): Box | undefined => (combinator === "+" || combinator === "~" ? at.previous : at.parent);
    for (let at = step(box); at && tries > 0; at = combinator === ">" || combinator === "+" ? undefined : step(at)) {
      const rest = from(index - 1, at);
      if (rest !== "no") return isOpen ? "maybe" : rest;
    }
    return "no";
  };
  return from(compounds.length - 1, subject);
}
