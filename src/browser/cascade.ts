import type { Protocol } from "puppeteer-core";
import { type Blame, type Origin, originKey, type State } from "../model/capture.ts";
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

/** The origins that a site's pages share, by stylesheets, view and kind of element. Null where the author declared none. */
export type KnownOrigins = Map<string, Origin | null>;

export interface Tracing {
  readonly places: SourcePlaces;
  /** Kept from page to page while the stylesheets and the view are the same. */
  readonly known: KnownOrigins;
}

/** For each list of blames, the first that one of the author's declarations answers for. */
export async function traceOrigins(
  tab: Tab,
  snapshot: Snapshot,
  lists: readonly (readonly Blame[])[],
  tracing: Tracing,
): Promise<Map<string, Origin>> {
  const origins = new Map<string, Origin>();
  const answers = new Map<string, Promise<Matched | undefined>>();
  let open = lists;
  for (let rank = 0; open.length > 0; rank += 1) {
    const blames = open.flatMap((list) => list[rank] ?? []);
    for (const [state, ofState] of groupBy(blames, ({ state = "rest" }) => state)) {
      for (const [blame, origin] of await traceInState(tab, snapshot, state, ofState, { ...tracing, answers }))
        if (!blame.except?.test(origin.value)) origins.set(originKey(blame), origin);
    }
    open = open.filter((list) => list[rank] && !origins.has(originKey(list[rank] as Blame)));
  }
  return origins;
}

async function traceInState(
  tab: Tab,
  { nodes, ids }: Snapshot,
  state: State,
  blames: readonly Blame[],
  { places, known, answers }: Tracing & { answers: Map<string, Promise<Matched | undefined>> },
): Promise<Map<Blame, Origin>> {
  const found = new Map<Blame, Origin>();
  // Elements that look alike, under ancestors that look alike, are asked about once.
  const kinds = [...groupBy(blames, ({ node }) => `${state} ${kindOf(nodes, node)}`)].slice(0, MOST_TRACED);
  const unasked = kinds.filter(
    ([kind, alike]) => !answers.has(kind) && alike.some(({ property }) => !known.has(`${property} ${kind}`)),
  );
  const lineages = unasked.map(([, [first]]) => lineage(nodes, first?.node ?? -1).map((node) => ids[node] ?? 0));
  const nodeIds = lineages.length > 0 ? await tab.inspectorIds(lineages.map(([id = 0]) => id)) : [];
  await tab.inState(state, lineages, async () => {
    for (const [index, [kind]] of unasked.entries()) {
      answers.set(
        kind,
        tab.session.send("CSS.getMatchedStylesForNode", { nodeId: nodeIds[index] ?? 0 }).catch(() => undefined),
      );
      await answers.get(kind);
    }
  });
  for (const [kind, alike] of kinds) {
    for (const [property, same] of groupBy(alike, (blame) => blame.property)) {
      const key = `${property} ${kind}`;
      const [winner, levels] = known.has(key) ? [] : winnerOf(await answers.get(kind), property);
      const sheet = tab.sheets.get(winner?.style.styleSheetId ?? "");
      const origin = winner && {
        property: winner.declared.name.toLowerCase(),
        value: winner.declared.value.replace(/\s*!important$/, ""),
        selector: winner.selector ?? "",
        places: sheet && winner.declared.range ? await places.of(sheet, winner.declared.range) : [],
      };
      const isInline = winner !== undefined && winner.selector === undefined;
      // What a page holds itself lies elsewhere in the next one.
      if (!known.has(key) && !isInline && !sheet?.isInline) known.set(key, origin ?? null);
      const traced = origin ?? known.get(key);
      for (const blame of traced ? same : [])
        found.set(blame, {
          ...(traced as Origin),
          inline: isInline ? lineage(nodes, blame.node)[levels ?? 0] : undefined,
        });
    }
  }
  return found;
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
