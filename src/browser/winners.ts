import type { Protocol } from "puppeteer-core";
import { isCustom } from "../syntax/values/properties.ts";
import type { Tab } from "./tab.ts";

export type Matched = Protocol.CSS.GetMatchedStylesForNodeResponse;

/** The declaration that wins the cascade. */
export interface Winner {
  readonly declared: Protocol.CSS.CSSProperty;
  readonly style: Protocol.CSS.CSSStyle;
  /** Absent for a `style` attribute. */
  readonly selector: string | undefined;
}

const INHERITED =
  /^(--.*|color|font-.*|line-height|letter-spacing|text-(align|transform|shadow|wrap.*)|white-space.*|hyphens|direction|fill|stroke.*|visibility)$/;
/** In a horizontal, left-to-right page. */
const LOGICAL: readonly (readonly [RegExp, string])[] = [
  [/inline-size/, "width"],
  [/block-size/, "height"],
  [/inline-start/, "left"],
  [/inline-end/, "right"],
  [/block-start/, "top"],
  [/block-end/, "bottom"],
];

/** The inspector does not expand a shorthand that holds `var()` or a keyword such as `inherit`. */
export async function withLonghands(tab: Tab, matched: Matched): Promise<Matched> {
  const pending = [matched, ...(matched.inherited ?? [])]
    .flatMap(({ matchedCSSRules = [], inlineStyle }) => [...matchedCSSRules.map(({ rule }) => rule.style), inlineStyle])
    .flatMap((style) => style?.cssProperties ?? [])
    .filter(
      ({ name, value, range }) =>
        range && !name.startsWith("--") && /var\(|^(inherit|initial|unset|revert)/i.test(value),
    );
  const expand = (names: string[]): string[][] =>
    names.map((name) => [...Object.assign(document.createElement("i"), { style: `${name}:inherit` }).style]);
  const expanded =
    pending.length > 0
      ? await tab.run(
          expand,
          pending.map(({ name }) => name),
        )
      : [];
  for (const [at, declared] of pending.entries())
    declared.longhandProperties = (expanded[at] ?? []).map((name) => ({ name, value: declared.value }));
  return matched;
}

/** The winner, and how many levels up it is declared, looking no lower than `from`. */
export function winnerOf(matched: Matched | undefined, property: string, from: number): [Winner | undefined, number] {
  const levels = matched ? [matched, ...(INHERITED.test(property) ? (matched.inherited ?? []) : [])] : [];
  for (const [level, { matchedCSSRules = [], inlineStyle }] of levels.entries()) {
    if (level < from) continue;
    // The browser lists rules from the weakest to the strongest.
    const styles = [
      ...matchedCSSRules.map(({ rule }) => ({
        style: rule.style,
        selector: rule.selectorList.text,
        origin: rule.origin,
      })),
      ...(inlineStyle ? [{ style: inlineStyle, selector: undefined, origin: "regular" }] : []),
    ];
    const setting = styles.flatMap((each) =>
      each.style.cssProperties
        .filter((declared) => (declared.range || each.origin !== "regular") && sets(declared, property))
        .map((declared) => ({ ...each, declared })),
    );
    const winner = setting.findLast(({ declared }) => declared.important) ?? setting.at(-1);
    if (winner && !/^(inherit|unset|currentcolor)\b/i.test(winner.declared.value))
      return [winner.origin === "regular" ? winner : undefined, level];
  }
  return [undefined, 0];
}

function sets(
  { name, longhandProperties = [], disabled, parsedOk }: Protocol.CSS.CSSProperty,
  property: string,
): boolean {
  if (disabled || parsedOk === false) return false;
  if (isCustom(property)) return name === property;
  const physical = (written: string): string =>
    LOGICAL.reduce((text, [logical, side]) => text.replace(logical, side), written.toLowerCase());
  return [name, ...longhandProperties.map((longhand) => longhand.name)].some((each) => physical(each) === property);
}
