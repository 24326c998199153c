import type { Protocol } from "puppeteer-core";
import { type Blame, type Origin, originKey, type State } from "../model/capture.ts";
import { groupBy } from "../model/collections.ts";
import { lineage } from "../model/geometry.ts";
import { isCustom } from "../syntax/values/properties.ts";
import { referencesOf } from "../syntax/values/references.ts";
import type { Snapshot } from "./snapshot.ts";
import type { SourcePlaces } from "./source-places.ts";
import type { Tab } from "./tab.ts";
import { type Matched, type Winner, winnerOf, withLonghands } from "./winners.ts";

/** A page with more kinds of faulty element than this has the rest reported at the element. */
const MOST_TRACED = 300;
const MOST_VARIABLES = 12;

/** The origins that a site's pages share, by stylesheets, view and kind of element. Null where the author declared none. */
export type KnownOrigins = Map<string, Traced | null>;

/** An origin, and how many levels above the element it is declared. */
interface Traced {
  readonly origin: Origin;
  readonly levels: number;
  readonly isInline: boolean;
  /** The page holds a part of it itself, which lies elsewhere in the next page. */
  readonly isLocal: boolean;
}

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
        tab.session
          .send("CSS.getMatchedStylesForNode", { nodeId: nodeIds[index] ?? 0 })
          .then((matched) => withLonghands(tab, matched))
          .catch(() => undefined),
      );
      await answers.get(kind);
    }
  });
  for (const [kind, alike] of kinds) {
    for (const [property, same] of groupBy(alike, (blame) => blame.property)) {
      const key = `${property} ${kind}`;
      const traced = known.has(key) ? known.get(key) : await traceOne(tab, places, await answers.get(kind), property);
      if (!traced?.isLocal) known.set(key, traced ?? null);
      if (!traced) continue;
      for (const blame of same) {
        const owner = lineage(nodes, blame.node)[traced.levels];
        found.set(blame, { ...traced.origin, owner, inline: traced.isInline ? owner : undefined });
      }
    }
  }
  return found;
}

/** The winner for a property, with the winners for the custom properties that it reads. */
async function traceOne(
  tab: Tab,
  places: SourcePlaces,
  matched: Matched | undefined,
  property: string,
): Promise<Traced | undefined> {
  const [winner, levels] = winnerOf(matched, property, 0);
  if (!winner) return undefined;
  const chain: [Winner, number][] = [[winner, levels]];
  const names = new Set<string>();
  for (const [{ declared }, level] of chain) {
    for (const { name } of referencesOf(declared.value)) {
      if (names.has(name) || names.add(name).size > MOST_VARIABLES) continue;
      // A variable is looked up where the value that reads it is declared.
      const [definition, at] = winnerOf(matched, name, level);
      if (definition) chain.push([definition, at]);
    }
  }
  const sheetOf = ({ style }: Winner): Protocol.CSS.CSSStyleSheetHeader | undefined =>
    tab.sheets.get(style.styleSheetId ?? "");
  const originOf = async (each: Winner): Promise<Origin> => {
    const [sheet, { name, value, range }] = [sheetOf(each), each.declared];
    return {
      property: isCustom(name) ? name : name.toLowerCase(),
      value: value.replace(/\s*!important$/, ""),
      selector: each.selector ?? "",
      places: sheet && range ? await places.of(sheet, range) : [],
    };
  };
  return {
    origin: { ...(await originOf(winner)), through: await Promise.all(chain.slice(1).map(([each]) => originOf(each))) },
    levels,
    isInline: winner.selector === undefined,
    isLocal: chain.some(([each]) => each.selector === undefined || sheetOf(each)?.isInline),
  };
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
