import { groupBy, memoize, memoizeWeakly } from "../../model/collections.ts";
import { kebab } from "../bindings/names.ts";
import type { Token } from "./token.ts";

/** What a token's name says that it is for. */

const [TEXT, GROUND] = [/^(color|caret-color|text-decoration|-webkit-text-fill|fill|stroke)/, /^background/];
/** The surest words first: `--link-bg` is a background, and `--card-link` is text. */
const ROLES: readonly (readonly [property: RegExp, token: RegExp])[] = [
  [/shadow|filter/, /shadow/],
  [TEXT, /(^|-)(text|fg|foreground|ink|on)(-|$)/],
  [/^(border|outline|ring|column-rule)/, /(^|-)(border|line|stroke|outline|divider|rule|ring|separator)(-|$)/],
  [GROUND, /(^|-)(bg|background)(-|$)/],
  [TEXT, /(^|-)(label|heading|link|font|contrast|colou?r-muted)(-|$)/],
  [GROUND, /(^|-)(surface|canvas|ground|paper|page|card|popover|panel|backdrop|overlay)(-|$)/],
];
const PART =
  /^(btn|button|input|form|field|checkbox|switch|table|th|hr|link|title|item|entry|category|badge|tag|code|syntax|selection|disabled|placeholder|nav|navbar|menu|header|footer|sidebar|toc|icon|logo|tooltip|modal|dialog|dropdown|alert|banner|tab|tabs|toolbar|editor|scrollbar|search|panel|pagination|chart|quote|avatar|progress|progressbar|element|content|mobile|dark|light)$/;

const roleOf = memoize((name: string): RegExp | undefined => ROLES.find(([, words]) => words.test(kebab(name)))?.[0]);
const partsIn = memoize((name: string): readonly string[] =>
  kebab(name)
    .split("-")
    .filter((word) => PART.test(word)),
);

/** 1 when the name is for this property, -1 when it is for another, 0 when it does not say. */
export function roleFit({ name }: Pick<Token, "name">, property: string): number {
  const role = roleOf(name);
  return role ? (role.test(property) ? 1 : -1) : 0;
}

/** The parts of an interface that the token is named for: none for a token of the whole system. */
export function partsNamedBy({ name }: Token): readonly string[] {
  return partsIn(name);
}

/** Parts that are found all over an interface, or that only qualify a colour. */
const WIDESPREAD =
  /^(link|title|item|icon|logo|selection|disabled|placeholder|element|content|panel|mobile|dark|light)$/;

/** Whether the token is named for a component, and the words of a selector for none of that name. */
export function isForAnotherComponent(token: Token, here: string): boolean {
  return partsNamedBy(token).some((word) => !WIDESPREAD.test(word) && !here.includes(word.replace("btn", "button")));
}

const QUALIFIED = /^-*([a-z\d]+)-(?:.*-)?(?:text|border|background|bg|colou?r)$/;
const OF_THE_WHOLE =
  /^(colou?rs?|clr|text|font|border|background|bg|fg|surface|primary|secondary|tertiary|brand|accent|theme|main|base|body|page|app|site|global|default|muted|subtle|neutral|light|dark|ui|error|danger|destructive|warning|warn|success|info|positive|negative|link|highlight|focus|hover|active|action|selected|heading|card|red|orange|yellow|green|blue|purple|pink|gr[ae]y)$/;

/** The one thing that a name such as `--comment-border-color` is for. A word that half the tokens begin with is a prefix. */
export function ownerNamedBy({ name }: Token, all: readonly Token[]): string | undefined {
  const word = qualifierOf(name);
  if (word === undefined) return undefined;
  return (firstWords(all).get(word)?.length ?? 0) * 2 >= all.length ? undefined : word;
}

const qualifierOf = memoize((name: string): string | undefined => {
  const word = QUALIFIED.exec(kebab(name))?.[1];
  return word === undefined || OF_THE_WHOLE.test(word) ? undefined : word;
});

const firstWords = memoizeWeakly((tokens: readonly Token[]) =>
  groupBy(tokens, ({ name }) => /[a-z\d]+/.exec(kebab(name))?.[0]),
);

/** Named as one step among others: `--space-3`, `--radius-card`, `$font-size-lg`. */
export function isScaleStep({ name }: Token): boolean {
  return /(^|-)(space|spacing|spacer|gap|radius|radii|rounded|size|text)-\w/.test(kebab(name));
}
