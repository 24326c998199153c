import { groupBy, memoize } from "../../model/collections.ts";
import { CONTENT, type Element, OWN_CLASS } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { componentOf, libraryOf } from "../scripts/components.ts";
import { isHeadless, nativeTagOf, portalTargetOf, TRANSLATION, wrapsTrigger } from "./libraries.ts";
import { NESTED_ROUTES } from "./nested-routes.ts";
import type { ElementNode, Source } from "./node.ts";
import { asCalled } from "./props.ts";
import { mayGiveClasses } from "./recipes.ts";
import { type Places, withoutTwins } from "./twins.ts";

/** One element of those that a tag in the source renders. */
export interface Rendered {
  /** Empty where it is a component that could not be followed. */
  readonly tag: string;
  readonly sources: Source[];
  /** It is a part of a headless library, which has an element of its own and gives it no look. */
  readonly isHeadless?: boolean;
  /** It is a portal to the page's body. */
  readonly isInBody?: boolean;
  styledAs?: ElementNode["styledAs"];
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
  [
    /(?<!Fluent)Provider$|^(React\.)?StrictMode$|(Boundary|Router|Routes|Adapter)$|^(Route|SWRConfig|PersistGate)$/,
    "slot",
  ],
  [/^((React\.)?Fragment|ng-container|svelte:(fragment|boundary)|Transition|Suspense)$/, "slot"],
  [/[fF]etcher\.Form$/, "form"],
  [TRANSLATION, "slot"],
];
const STYLED_SELECTOR = new RegExp(`^([a-z][a-z\\d-]*)?(\\${OWN_CLASS}\\d+)$`);

/** With `attrs` it may be given classes or another tag, and is not followed. */
const EXTENDS = /^styled\(\s*([\w.]+)\s*\)(?!\s*\.)/;

/** The styled components of a file by name, each with the tag or the component that it styles. */
const styledIn = query((_analysis, { facts, text }: SourceFile) => {
  const styled = new Map<string, { tag: string; key: string }>();
  for (const { selectors, element, label } of facts.blocks) {
    const [, tag = "", key] = (element === undefined && STYLED_SELECTOR.exec(selectors[0] ?? "")) || [];
    const start = Number(key?.slice(OWN_CLASS.length));
    if (key) styled.set(label, { tag: tag || (EXTENDS.exec(text.slice(start, start + 100))?.[1] ?? ""), key });
  }
  return styled;
});

const elementsByComponent = query((_analysis, { facts }: SourceFile) =>
  groupBy([...facts.elements.entries()], ([, { component = "" }]) => component),
);

/** The indices of the elements from a component's root down to the one that holds its content, or what a prop or a slot gives it. */
const pathsIn = query((analysis, file: SourceFile) =>
  memoize((component: string) =>
    memoize((handedAs: string | undefined) =>
      memoize((isLink: boolean): readonly number[] => {
        const own = elementsByComponent(analysis, file).get(component) ?? [];
        // With two places for it, which one a caller gets is not known.
        const [[target] = [], second] = withoutTwins(analysis, file, placesFor(handedAs, own), isLink);
        return (target === undefined || second ? undefined : pathTo(analysis, target, file, own)) ?? [];
      }),
    ),
  ),
);

function isShowing({ tag, shows }: Element, handedAs: string): boolean {
  return handedAs === NESTED_ROUTES
    ? tag === "Outlet"
    : shows?.some((name) => name.toLowerCase() === handedAs) === true;
}

function placesFor(handedAs: string | undefined, own: Places): Places {
  // A prop that is also given to another tag may be shown there.
  const isGivenOn = ([, { props = {} }]: Places[number]): boolean =>
    Object.values(props).some(({ name }) => name.toLowerCase() === (handedAs ?? CONTENT));
  if (own.some(isGivenOn)) return [];
  const kinds =
    handedAs === undefined
      ? [
          surestSlots(own.filter(([, { slot }]) => slot)),
          own.filter(([, { passesClass, inProp }]) => passesClass && !inProp),
        ]
      : [
          own.filter(([, each]) => isShowing(each, handedAs)),
          own.filter(([, { tag, kept }]) => /^[A-Z]/.test(tag) && kept?.includes(handedAs) === false),
        ];
  return kinds.find(({ length }) => length > 0) ?? [];
}

/** Of the places for a component's content, those of the surest kind: always there, there at times, returned bare, or spread. */
export function surestSlots(slots: Places): Places {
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
function pathTo(analysis: Analysis, target: number, file: SourceFile, own: Places): number[] | undefined {
  const path: number[] = [];
  for (let at = target; at !== -1; ) {
    if (path.unshift(at) > LONGEST_PATH) return undefined;
    const { parent, inProp, within = "" } = file.facts.elements[at] as Element;
    const [[host] = [], other] = inProp
      ? withoutTwins(
          analysis,
          file,
          own.filter(([, { shows }]) => shows?.includes(within)),
        )
      : [[parent]];
    if (host === undefined || other) return undefined;
    at = host;
  }
  return path;
}

/** Its parent may give it props that it does not write. */
function isCloned(analysis: Analysis, { file, index }: Source): boolean {
  const { elements } = file.facts;
  const { tag = "" } = elements[elements[index]?.parent ?? -1] ?? {};
  const parent = /^[A-Z]/.test(tag) ? componentOf(analysis, file, tag) : undefined;
  return parent !== undefined && clonesElements(analysis, parent.file);
}

const clonesElements = query((_analysis, { text }: SourceFile): boolean => text.includes("cloneElement("));

function alone(rendered: Rendered): Rendering {
  return { path: [rendered], styled: rendered };
}

/** Follows a component into the elements that it renders around its content, or around what it is handed by a name. */
export function renderingOf(analysis: Analysis, source: Source, handedAs?: string, depth = 0): Rendering {
  const element = source.file.facts.elements[source.index] as Element;
  // Base UI's parts and a route show their content in the element or the component that they are handed.
  const isShownByOther =
    "render" in element.attributes || (element.tag === "Route" && "component" in element.attributes);
  if (handedAs === undefined && isShownByOther) return alone({ tag: "", sources: [source] });
  if (handedAs === undefined && wrapsTrigger(analysis, source.file, element))
    return alone({ tag: "slot", sources: [source] });
  const portalTarget = portalTargetOf(analysis, source.file, element);
  if (portalTarget)
    return alone({ tag: portalTarget === "body" ? "slot" : "", sources: [source], isInBody: portalTarget === "body" });
  return renderingAs(
    analysis,
    source,
    { home: source.file, tag: element.tag, hasClasses: mayGiveClasses(analysis, source), handedAs },
    depth,
  );
}

/** A tag as one file means it. It is the source's own, or the one that its styled component extends. */
interface Named {
  readonly home: SourceFile;
  readonly tag: string;
  readonly hasClasses: boolean;
  readonly handedAs: string | undefined;
}

function renderingAs(
  analysis: Analysis,
  source: Source,
  { home, tag, hasClasses, handedAs }: Named,
  depth: number,
): Rendering {
  // `<motion.div>` is a `div`.
  const native = /^(?:motion\.|m\.)?([a-z][a-zA-Z\d-]*)$/.exec(tag)?.[1];
  if (tag === "" || (native && !native.includes("-")))
    return alone({ tag: handedAs === undefined ? (native ?? "") : "", sources: [source] });
  const { file, name } = componentOf(analysis, home, tag) ?? { file: home, name: tag };
  const styled = styledIn(analysis, file).get(name);
  if (styled) {
    const isFollowed = depth < DEEPEST || /^[a-z\d]+$/.test(styled.tag);
    const base = renderingAs(
      analysis,
      source,
      { home: file, tag: isFollowed ? styled.tag : "", hasClasses: true, handedAs },
      depth + 1,
    );
    base.styled.styledAs = [...(base.styled.styledAs ?? []), { file, key: styled.key }];
    return base;
  }
  const called = asCalled(source);
  const indices = depth < DEEPEST ? pathsIn(analysis, file)(name)(handedAs)("href" in called.attributes) : [];
  const caller =
    indices.length > 0 && isCloned(analysis, source) ? { attributes: { ...called.attributes, [HOLE]: HOLE } } : called;
  const inner = indices.map((index, at) => {
    const [own, next] = [index, indices[at + 1]].map((each) => file.facts.elements[each ?? -1]);
    // A spread hands the prop on under its name.
    const wanted = next ? next.handedAs : handedAs && own && !isShowing(own, handedAs) ? handedAs : undefined;
    return renderingOf(analysis, { file, index, caller }, wanted, depth + 1);
  });
  const path = inner.flatMap((each) => each.path);
  const taker = inner.findLast((_, at) => file.facts.elements[indices[at] ?? -1]?.passesClass);
  const target = taker?.styled ?? path.at(-1);
  // Only an outlet shows the routes inside another.
  if (!target && handedAs === NESTED_ROUTES && tag !== "Outlet") return alone({ tag: "", sources: [source] });
  const isForeign = file === home || file.role === "external";
  const names = isForeign ? [tag, libraryOf(analysis, home, tag)?.name ?? tag] : [];
  const unstyled = UNSTYLED.find(([pattern]) => names.some((each) => pattern.test(each)))?.[1];
  if (!target || (!taker && hasClasses) || path.length > LONGEST_PATH)
    return alone({
      tag: unstyled ?? nativeTagOf(analysis, home, tag) ?? native ?? "",
      sources: [source],
      isHeadless: isHeadless(analysis, home, tag),
    });
  target.sources.push(source);
  return { path, styled: target };
}
