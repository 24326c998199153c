import { memoizeWeakly } from "../../model/collections.ts";
import { kebab } from "../bindings/names.ts";
import type { Token } from "./token.ts";

/** What a token's name says that it is for. */

const [TEXT, GROUND] = [/^(color|caret-color|text-decoration|-webkit-text-fill|fill|stroke)/, /^background/];
/** The surest words first: `--link-bg` is a background, and `--card-link` is text. */
const ROLES: readonly (readonly [property: RegExp, token: RegExp])[] = [
  [/shadow|filter/, /shadow/],
  // Tailwind's namespace for the `fill-*` utilities.
  [/^fill$/, /^fill-/],
  [TEXT, /(^|-)(text|fg|foreground|ink|on)(-|$)/],
  [/^(border|outline|ring|column-rule)/, /(^|-)(border|line|stroke|outline|divider|rule|ring|separator)(-|$)/],
  [GROUND, /(^|-)(bg|background)(-|$)/],
  [TEXT, /(^|-)(label|heading|link|font|contrast|colou?r-muted)(-|$)/],
  [GROUND, /(^|-)(surface|canvas|ground|paper|page|card|popover|panel|backdrop|overlay)(-|$)/],
];
const PART =
  /^(btn|button|input|form|field|checkbox|switch|table|th|hr|link|title|item|entry|category|badge|tag|code|syntax|selection|disabled|placeholder|nav|navbar|menu|header|footer|sidebar|toc|icon|logo|tooltip|modal|dialog|popup|dropdown|alert|banner|tab|tabs|toolbar|editor|scrollbar|search|panel|pagination|chart|quote|avatar|progress|progressbar|element|content|mobile|dark|light)$/;

/** Each token is weighed for every literal that has its value. */
const wordsOf = memoizeWeakly(({ name }: Pick<Token, "name">) => {
  const joined = kebab(name);
  const words = joined.split("-");
  const role = ROLES.find(([, pattern]) => pattern.test(joined))?.[0];
  return { joined, words, role, parts: words.filter((word) => PART.test(word)) };
});

/** 1 when the name is for this property, -1 when it is for another, 0 when it does not say. */
export function roleFit(token: Pick<Token, "name">, property: string): number {
  const { role } = wordsOf(token);
  return role ? (role.test(property) ? 1 : -1) : 0;
}

/** The parts of an interface that the token is named for: none for a token of the whole system. */
export function partsNamedBy(token: Token): readonly string[] {
  return wordsOf(token).parts;
}

/** The passing states that the token is named for. */
export function statesNamedBy(token: Token): string[] {
  return wordsOf(token).words.filter((word) => /^(hover|focus|active|pressed)$/.test(word));
}

/** Parts that are found all over an interface, or that only qualify a colour. */
const WIDESPREAD = /^(link|title|item|icon|logo|selection|disabled|placeholder|element|content|mobile|dark|light)$/;

/** Whether the token is named for a component, and the words of a selector for none of that name. */
export function isForAnotherComponent(token: Token, here: string): boolean {
  return partsNamedBy(token).some((word) => !WIDESPREAD.test(word) && !here.includes(word.replace("btn", "button")));
}

const OF_THE_WHOLE =
  /^(colou?rs?|clr|text|font|border|background|bg|fg|surface|primary|secondary|tertiary|brand|accent|theme|main|base|body|page|app|site|global|default|muted|subtle|neutral|light|dark|ui|error|danger|destructive|warning|warn|success|info|positive|negative|link|highlight|focus|hover|active|action|selected|heading|card|red|orange|yellow|green|blue|purple|pink|gr[ae]y)$/;

/** The word that a token's name begins with, unless any system might use it. */
export function prefixOf(token: Token): string | undefined {
  const [first = ""] = wordsOf(token).words;
  return OF_THE_WHOLE.test(first) ? undefined : first;
}

/** The words of a token's name that may say whose it is. */
export function ownersNamedBy(token: Token): string[] {
  return wordsOf(token).words.filter((word) => word.length > 2 && !OF_THE_WHOLE.test(word) && !/\d/.test(word));
}

/** Named as one step of a scale of the whole system: `--space-3`, `--ds-radius-card`, `$font-size-lg`. */
export function isScaleStep(token: Token): boolean {
  // Tailwind multiplies this one to make its steps.
  if (token.variable === "--spacing" && token.placed?.block.kind === "theme") return false;
  return /^(\w{1,4}-|theme-)?((border|font|text)-)?(space|spacing|spacer|gap|gutter|padding|radius|radii|rounded|size|text|fs)(-\w|\d|$)/.test(
    wordsOf(token).joined,
  );
}
