import type { Protocol } from "puppeteer-core";
import { type Blame, type Origin, originKey } from "../model/capture.ts";
import { groupBy } from "../model/collections.ts";
import { lineage } from "../model/geometry.ts";
import type { Snapshot } from "./snapshot.ts";
import type { SourcePlaces } from "./source-places.ts";
import type { Tab } from "./tab.ts";

type Matched = Protocol.CSS.GetMatchedStylesForNodeResponse;

interface Winner {
  readonly declared: Protocol.CSS.CSSProperty;
  readonly style: Protocol.CSS.CSSStyle;
  /** Absent for a `style` attribute. */
  readonly selector: string | undefined;
}

const INHERITED =
  /^(color|font-.*|line-height|letter-spacing|text-(align|transform|shadow|wrap.*)|white-space.*|hyphens|direction|fill|stroke.*|visibility)$/;
/** In a horizontal, left-to-right page. */
const LOGICAL: readonly (readonly [RegExp, string])[] = [
  [/inline-size/, "width"],
  [/block-size/, "height"],
  [/inline-start/, "left"],
  [/inline-end/, "right"],
  [/block-start/, "top"],
  [/block-end/, "bottom"],
];
/** A page with more kinds of faulty element than this has the rest reported at the element. */
const MOST_TRACED = 300;

/** For each blamed property, the author's declaration that won the cascade, where there is one. */
export async function traceOrigins(
  tab: Tab,
  { nodes, ids }: Snapshot,
  blames: readonly Blame[],
  places: SourcePlaces,
): Promise<Map<string, Origin>> {
  const origins = new Map<string, Origin>();
  for (const [state, ofState] of groupBy(blames, ({ state = "rest" }) => state)) {
    // Elements that look alike, under ancestors that look alike, are asked about once.
    const kinds = [...groupBy(ofState, ({ node }) => kindOf(nodes, node)).values()].slice(0, MOST_TRACED);
    const lineages = kinds.map(([first]) => lineage(nodes, first?.node ?? -1));
    const nodeIds = await tab.inspectorIds(lineages.map(([node = -1]) => ids[node] ?? 0));
    const answers = await tab.inState(
      state,
      lineages.map((line) => line.map((node) => ids[node] ?? 0)),
      () =>
        Promise.all(
          nodeIds.map((nodeId) => tab.session.send("CSS.getMatchedStylesForNode", { nodeId }).catch(() => undefined)),
        ),
    );
    for (const [index, alike] of kinds.entries()) {
      for (const [property, same] of groupBy(alike, (blame) => blame.property)) {
        const [winner, levels] = winnerOf(answers[index], property);
        if (!winner) continue;
        const { declared, style, selector } = winner;
        const sheet = tab.sheets.get(style.styleSheetId ?? "");
        const written = {
          property: declared.name.toLowerCase(),
          value: declared.value.replace(/\s*!important$/, ""),
          selector: selector ?? "",
          places: sheet && declared.range ? await places.of(sheet, declared.range) : [],
        };
        for (const blame of same) {
          const inline = selector === undefined ? lineage(nodes, blame.node)[levels] : undefined;
          origins.set(originKey(blame), { ...written, inline });
        }
      }
    }
  }
  return origins;
}

/** Equal for elements that the same rules are likely to style in the same way. */
export function kindOf(nodes: Snapshot["nodes"], index: number): string {
  const steps = lineage(nodes, index).map((at) => {
    const { tag, attributes = {}, style = {} } = nodes[at] ?? {};
    const marks = [attributes.class, attributes.style, attributes.type, attributes.role, attributes["aria-current"]];
    return `${tag} ${at === index ? attributes.id : ""} ${marks.join()} ${style.color} ${style["background-color"]}`;
  });
  return steps.join("<");
}

/** The winner, and how many levels up it is declared. */
function winnerOf(matched: Matched | undefined, property: string): [Winner | undefined, number] {
  const levels = matched ? [matched, ...(INHERITED.test(property) ? (matched.inherited ?? []) : [])] : [];
  for (const [level, { matchedCSSRules = [], inlineStyle }] of levels.entries()) {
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
  const physical = (written: string): string =>
    LOGICAL.reduce((text, [logical, side]) => text.replace(logical, side), written.toLowerCase());
  return [name, ...longhandProperties.map((longhand) => longhand.name)].some((each) => physical(each) === property);
}
