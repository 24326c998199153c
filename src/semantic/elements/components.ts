import { groupBy } from "../../model/collections.ts";
import { CONTENT, type Element, OWN_CLASS } from "../../model/facts.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { componentOf } from "../scripts/components.ts";
import { isHeadless, nativeTagOf, portalTargetOf, TRANSLATION } from "./libraries.ts";
import type { Source } from "./node.ts";

/** One element of those that a tag in the source renders. */
export interface Rendered {
  /** Empty where it is a component that could not be followed. */
  readonly tag: string;
  readonly sources: Source[];
  /** It is a part of a headless library, which has an element of its own and gives it no look. */
  readonly isHeadless?: boolean;
  /** It is a portal to the page's body. */
  readonly isInBody?: boolean;
  /** The made-up class of the styled component that it is. */
  readonly styledAs?: { readonly file: SourceFile; readonly key: string };
}

/** The elements that a tag renders around its content, outermost first, and the one that takes its classes. */
export interface Rendering {
  readonly path: readonly Rendered[];
  readonly styled: Rendered;
}

const DEEPEST = 4;
const LONGEST_PATH = 16;
/** What providers, routers and the components of translation libraries render. None brings a style. */
const UNSTYLED: readonly (readonly [RegExp, string])[] = [
  [/^(Link|NavLink|NuxtLink|RouterLink|nuxt-link|router-link)$/, "a"],
  [/(?<!Fluent)Provider$|^(React\.)?StrictMode$|(Boundary|Router|Routes|Adapter)$|^Route$/, "slot"],
  [/^((React\.)?Fragment|ng-container|Transition|Suspense)$/, "slot"],
  [TRANSLATION, "slot"],
];
const STYLED_SELECTOR = new RegExp(`^([a-z][a-z\\d-]*)?(\\${OWN_CLASS}\\d+)$`);

/** The styled components of a file, by name. */
const styledIn = query((_analysis, { facts }: SourceFile) => {
  const styled = new Map<string, { tag: string; key: string }>();
  for (const { selectors, element, label } of facts.blocks) {
    const [, tag = "", key] = (element === undefined && STYLED_SELECTOR.exec(selectors[0] ?? "")) || [];
    if (key) styled.set(label, { tag, key });
  }
  return styled;
});

/** By component, the indices of the elements from its root down to the one that holds its content. */
const pathsIn = query((_analysis, { facts: { elements } }: SourceFile) => {
  const paths = new Map<string, number[]>();
  const shown = [...elements.entries()].filter(([, { inProp }]) => !inProp);
  for (const [name, own] of groupBy(shown, ([, { component = "" }]) => component)) {
    const slots = surestSlots(own.filter(([, { slot }]) => slot));
    const styled = own.filter(([, { passesClass }]) => passesClass);
    // With two places for its content, which one a caller gets is not known.
    const [[target] = [], second] = withoutTwins(slots.length > 0 ? slots : styled);
    const path = target === undefined || second ? undefined : pathTo(target, elements, own);
    if (path) paths.set(name, path);
  }
  return paths;
});

type Places = readonly (readonly [number, Element])[];

/** Of the places for a component's content, those of the surest kind: always there, there at times, returned bare, or spread. */
function surestSlots(slots: Places): Places {
  const named = slots.filter(([, { shows }]) => shows?.includes(CONTENT));
  const isBare = ([, { tag, parent }]: Places[number]): boolean => tag === "Fragment" && parent === -1;
  const kinds = [
    named.filter(([, { text }]) => text.includes(`${CONTENT}}`)),
    named.filter((slot) => !isBare(slot)),
    named.slice(0, 1),
    slots,
  ];
  return kinds.find(({ length }) => length > 0) ?? [];
}

/** A tree that is kept in a variable stands where that is shown. Undefined if that is not one place. */
function pathTo(target: number, elements: readonly Element[], own: Places): number[] | undefined {
  const path: number[] = [];
  for (let at = target; at !== -1; ) {
    if (path.unshift(at) > LONGEST_PATH) return undefined;
    const { parent, inProp, within = "" } = elements[at] as Element;
    const [[host] = [], other] = inProp
      ? withoutTwins(own.filter(([, { shows }]) => shows?.includes(within)))
      : [[parent]];
    if (host === undefined || other) return undefined;
    at = host;
  }
  return path;
}

/** With `asChild`, a component returns either its own tag or a wrapper with the same classes. The tag stands for both. */
function withoutTwins(places: Places): Places {
  const native = places.filter(([, { tag }]) => /^[a-z]/.test(tag));
  const classes = native[0]?.[1].classes.join(" ");
  const areTwins = places.every(([, each]) => each.parent === -1 && each.classes.join(" ") === classes);
  return areTwins && classes ? native : places;
}

function alone(rendered: Rendered): Rendering {
  return { path: [rendered], styled: rendered };
}

/** Follows a component into the elements that it renders, where the import is plain. */
export function renderingOf(analysis: Analysis, source: Source, depth = 0): Rendering {
  const element = source.file.facts.elements[source.index] as Element;
  const portalTarget = portalTargetOf(analysis, source.file, element);
  if (portalTarget)
    return alone({ tag: portalTarget === "body" ? "slot" : "", sources: [source], isInBody: portalTarget === "body" });
  // `<motion.div>` is a `div`.
  const native = /^(?:motion\.|m\.)?([a-z][a-zA-Z\d-]*)$/.exec(element.tag)?.[1];
  if (native && !native.includes("-")) return alone({ tag: native, sources: [source] });
  const { file, name } = componentOf(analysis, source.file, element.tag) ?? { file: source.file, name: element.tag };
  const styled = styledIn(analysis, file).get(name);
  if (styled) return alone({ tag: styled.tag, sources: [source], styledAs: { file, key: styled.key } });
  const indices = depth < DEEPEST ? (pathsIn(analysis, file).get(name) ?? []) : [];
  const inner = indices.map((index) => renderingOf(analysis, { file, index, caller: element }, depth + 1));
  const path = inner.flatMap((each) => each.path);
  const taker = inner.findLast((_, at) => file.facts.elements[indices[at] ?? -1]?.passesClass);
  const isElsewhere = !taker && element.classes.length > 0;
  const target = taker?.styled ?? path.at(-1);
  const isForeign = file === source.file || file.role === "external";
  const unstyled = isForeign ? UNSTYLED.find(([pattern]) => pattern.test(element.tag))?.[1] : undefined;
  if (!target || isElsewhere || path.length > LONGEST_PATH)
    return alone({
      tag: unstyled ?? nativeTagOf(analysis, source.file, element.tag) ?? native ?? "",
      sources: [source],
      isHeadless: isHeadless(analysis, source.file, element.tag),
    });
  target.sources.push(source);
  return { path, styled: target };
}
