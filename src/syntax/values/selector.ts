import type { CssNode, List } from "css-tree";
import parseSelector from "css-tree/selector-parser";
import { decodeEscapes } from "./scanner.ts";

/** The simple selectors that apply to one element. */
export interface Compound {
  /** The combinator that leads to it; empty on the first. */
  readonly combinator: string;
  readonly tag: string | undefined;
  /** `.class`, `#id`, `[name=value]` and pseudo-classes that are not states. */
  readonly keys: readonly string[];
  /** `hover`, `focus`, `focus-visible`, `focus-within`, `active`, `disabled`, … */
  readonly states: readonly string[];
  /** The selectors inside `:not()`. */
  readonly negated: readonly (readonly Compound[])[];
  readonly pseudoElement: string | undefined;
}

/** One way for a selector to match: `a:is(:hover, :focus)` has two. */
export interface Alternative {
  readonly compounds: readonly Compound[];
  /** The last compound: the element that gets the style. */
  readonly subject: Compound;
  /** Ids, classes and types, packed so that numbers compare as the cascade does. */
  readonly specificity: number;
}

const MOST_ALTERNATIVES = 64;
export const LONGEST_SELECTOR = 2000;
const [ID, CLASS, TYPE] = [1_000_000, 1_000, 1];
const STATES: ReadonlySet<string> = new Set(
  "hover focus focus-visible focus-within active disabled checked visited invalid".split(" "),
);
const STATE_ALIASES: readonly (readonly [RegExp, string])[] = [
  [/^(:-moz-focusring|\.focus-visible|\[data-focus-visible.*)$/, "focus-visible"],
  [/^\[data-(focus|focused|highlighted)[\]=]/, "focus"],
  [/^\[(disabled|aria-disabled|data-disabled)(\]|=(?!false))/, "disabled"],
];
const TRANSPARENT_LISTS: ReadonlySet<string> = new Set(["is", "where", "matches", "-webkit-any", "-moz-any"]);
const LEGACY_PSEUDO_ELEMENTS: ReadonlySet<string> = new Set(["before", "after", "first-line", "first-letter"]);
export const ANY: Compound = {
  combinator: "",
  tag: undefined,
  keys: [],
  states: [],
  negated: [],
  pseudoElement: undefined,
};

/** Empty for a selector that does not parse, which a browser would drop too. */
export function alternativesOf(selector: string): readonly Alternative[] {
  if (selector.length > LONGEST_SELECTOR) return [];
  return PLAIN_SELECTOR.test(selector) ? [plainAlternative(selector)] : parsedAlternatives(selector);
}

export function parsedAlternatives(selector: string): Alternative[] {
  let tree: CssNode;
  try {
    tree = parseSelector(withoutSpareCommas(withoutScopeWrappers(selector)), { context: "selector" });
  } catch {
    return [];
  }
  const specificity = specificityOf(tree);
  return expand(tree).map((compounds) => ({ compounds, subject: compounds.at(-1) ?? ANY, specificity }));
}

/** Tags, classes, ids, the usual states and pseudo-elements, with combinators as the reader spaces them. */
const PLAIN_COMPOUND = String.raw`(?=[^ ])(?:[a-z][a-z\d]*)?(?:[.#][a-zA-Z\ue001][\w-]*(?![\w-])|:(?:root|hover|active|disabled|focus(?:-visible|-within)?|:?(?:before|after))(?![\w-]))*`;
const PLAIN_SELECTOR = new RegExp(`^${PLAIN_COMPOUND}(?: (?:[>+~] )?${PLAIN_COMPOUND})*$`);

/** What the parser would make of it, many times faster. */
function plainAlternative(selector: string): Alternative {
  const compounds: Compound[] = [];
  let [combinator, specificity] = ["", 0];
  for (const written of selector.split(" ")) {
    if (written === ">" || written === "+" || written === "~") {
      combinator = written;
      continue;
    }
    const [keys, states]: [string[], string[]] = [[], []];
    let tag: string | undefined;
    let pseudoElement: string | undefined;
    for (const part of written.match(/[.#:]*[^.#:]+/g) ?? []) {
      const name = part[0] === ":" ? part.slice(part.lastIndexOf(":") + 1) : "";
      const isElement = LEGACY_PSEUDO_ELEMENTS.has(name);
      const isTag = name === "" && part[0] !== "." && part[0] !== "#";
      specificity += isTag || part[1] === ":" ? TYPE : part[0] === "#" ? ID : CLASS;
      if (isTag) tag = part;
      else if (isElement) pseudoElement ??= name;
      else if (STATES.has(name) || part === ".focus-visible") states.push(part.slice(1));
      else keys.push(part);
    }
    compounds.push({
      combinator,
      tag,
      keys: keys.slice(),
      states: states.length > 0 ? states : ANY.states,
      negated: ANY.negated,
      pseudoElement,
    });
    combinator = " ";
  }
  return { compounds: compounds.slice(), subject: compounds.at(-1) ?? ANY, specificity };
}

/** The ways to say that the rest of a selector is outside its component's scope. The reader spaces `>>>` out. */
export const DEEP_COMBINATOR = /::(v|ng)-deep(?!\()|> > >|\/deep\/|::?(v-)?deep(\(\))?(?= |$)/;

/** CSS modules, Vue and Svelte wrap selectors to move them out of scope; they match as `:is()` would. */
function withoutScopeWrappers(selector: string): string {
  return selector
    .replace(new RegExp(DEEP_COMBINATOR, "g"), "::v-deep")
    .replace(/(?<=[^\s(,:])::?(v-)?deep\(/g, " :is(")
    .replace(/::?(global|local|deep|v-deep|slotted)\(/g, ":is(")
    .replace(/^(:global|::v-deep)\b(?! [^>+~])/, "*")
    .replace(/^(:global|::v-deep) | ?(:global|::v-deep)\b/g, "");
}

/** The list of `:is()` and `:where()` forgives an empty member. */
function withoutSpareCommas(selector: string): string {
  return selector.replace(/(:(?:is|where)\([^()"']*),\s*\)/g, "$1)");
}

function childrenOf(node: CssNode | undefined): CssNode[] {
  const children = node && "children" in node ? (node.children as List<CssNode> | null) : null;
  return children ? children.toArray() : [];
}

/** The selectors in a pseudo-class's parentheses. */
function argumentsOf(node: CssNode): CssNode[] {
  return childrenOf(node).flatMap((child) => (child.type === "SelectorList" ? childrenOf(child) : [child]));
}

function expand(selector: CssNode): Compound[][] {
  let chains: Compound[][] = [[ANY]];
  for (const node of childrenOf(selector)) {
    if (node.type === "Combinator") chains = chains.map((chain) => [...chain, { ...ANY, combinator: node.name }]);
    else {
      const options = optionsFor(node);
      chains = chains
        .flatMap((chain) => options.flatMap((option) => nestings(chain, option)))
        .slice(0, MOST_ALTERNATIVES);
    }
  }
  return chains;
}

/** What one simple selector adds to its compound. A list adds one chain for each of its members. */
function optionsFor(node: CssNode): Compound[][] {
  const only = (addition: Partial<Compound>): Compound[][] => [[{ ...ANY, ...addition }]];
  if (node.type === "TypeSelector")
    return only({ tag: node.name === "*" ? undefined : decodeEscapes(node.name).toLowerCase() });
  if (node.type === "PseudoElementSelector") return only({ pseudoElement: node.name.toLowerCase() });
  if (node.type !== "PseudoClassSelector") return only(keyOrState(keyOf(node)));
  const name = decodeEscapes(node.name).toLowerCase();
  if (LEGACY_PSEUDO_ELEMENTS.has(name)) return only({ pseudoElement: name });
  if (STATES.has(name)) return only({ states: [name] });
  const inner = argumentsOf(node).flatMap(expand);
  if (TRANSPARENT_LISTS.has(name)) return inner;
  if (name === "host" && inner.length > 0) return inner.map((chain) => merge(chain, [{ ...ANY, keys: [":host"] }]));
  if (name === "not") return only({ negated: inner });
  const parity = name.startsWith("nth-") ? parityOf(childrenOf(node)[0]) : undefined;
  if (parity) return only({ keys: [`:${name}(${parity})`] });
  const mentioned = namesIn(inner);
  if (name === "has" && mentioned.some(isFocusState)) return only({ states: ["focus-within"] });
  return only(keyOrState(mentioned.length > 0 ? `:${name}(${mentioned.join("")})` : `:${name}`));
}

function parityOf(node: CssNode | undefined): string | undefined {
  if (node?.type !== "Nth" || node.selector) return undefined;
  const { nth } = node;
  if (nth.type === "Identifier") return nth.name.toLowerCase();
  return nth.a === "2" ? ["even", "odd"][Number(nth.b)] : undefined;
}

/** The tags, keys and states that some selectors ask for. */
export function namesIn(chains: Compound["negated"]): string[] {
  return chains.flat().flatMap(({ tag, keys, states }) => [...(tag ? [tag] : []), ...keys, ...states]);
}

function keyOf(node: CssNode): string {
  if (node.type === "ClassSelector") return `.${decodeEscapes(node.name)}`;
  if (node.type === "IdSelector") return `#${decodeEscapes(node.name)}`;
  if (node.type !== "AttributeSelector") return "&";
  const value = node.value?.type === "String" ? node.value.value : node.value?.name;
  return `[${node.name.name.toLowerCase()}${node.matcher ?? ""}${value ?? ""}]`;
}

function keyOrState(key: string): Partial<Compound> {
  const state = STATE_ALIASES.find(([pattern]) => pattern.test(key))?.[1];
  return state ? { states: [state] } : { keys: [key] };
}

/** `.a .b:is(.dark *)` leaves open whether `.dark` is inside `.a` or around it. */
function nestings(chain: readonly Compound[], option: readonly Compound[]): Compound[][] {
  const [first, ...rest] = chain;
  const last = option.at(-1);
  if (!first || rest.length === 0 || last?.combinator !== " ") return [merge(chain, option)];
  const around = merge([...option.slice(0, -1), { ...first, combinator: " " }, ...rest], [{ ...last, combinator: "" }]);
  const apart = chain.at(-1)?.combinator === " " ? [around, merge(chain, option)] : [around];
  // In `.a .b:is(.group:hover *)` one element may be both `.a` and the group.
  const isOfState = option.length === 2 && [option[0], chain.at(-2)].some((each) => each?.states.length);
  const shared = isOfState ? [...merge(chain.slice(0, -1), option.slice(0, 1)), ...around.slice(-1)] : undefined;
  return shared ? [...apart, shared] : apart;
}

/** Joins the last compounds of two chains; the second's ancestors come before the joined one. */
function merge(chain: readonly Compound[], option: readonly Compound[]): Compound[] {
  const [a = ANY, b = ANY] = [chain.at(-1), option.at(-1)];
  const joined: Compound = {
    combinator: b.combinator || a.combinator,
    tag: a.tag ?? b.tag,
    keys: [...a.keys, ...b.keys],
    states: [...a.states, ...b.states],
    negated: [...a.negated, ...b.negated],
    pseudoElement: a.pseudoElement ?? b.pseudoElement,
  };
  return [...chain.slice(0, -1), ...option.slice(0, -1), joined];
}

/** Selectors 4 §17. */
function specificityOf(node: CssNode): number {
  switch (node.type) {
    case "Selector":
      return childrenOf(node).reduce((total, child) => total + specificityOf(child), 0);
    case "IdSelector":
      return ID;
    case "ClassSelector":
    case "AttributeSelector":
      return CLASS;
    case "TypeSelector":
      return node.name === "*" ? 0 : TYPE;
    case "PseudoElementSelector":
      return TYPE;
    case "PseudoClassSelector": {
      const name = node.name.toLowerCase();
      if (name === "where") return 0;
      const takesList = TRANSPARENT_LISTS.has(name) || name === "not" || name === "has";
      return takesList ? Math.max(0, ...argumentsOf(node).map(specificityOf)) : CLASS;
    }
    default:
      return 0;
  }
}

export function isState(name: string): boolean {
  return STATES.has(name);
}

export function isFocusState(state: string): boolean {
  return state === "focus" || state === "focus-visible" || state === "focus-within";
}

/** Every element that `narrow` selects, `broad` selects too, states aside. */
export function covers(broad: Compound, narrow: Compound): boolean {
  return (broad.tag === undefined || broad.tag === narrow.tag) && broad.keys.every((key) => narrow.keys.includes(key));
}

export function isUniversal({ tag, keys }: Compound): boolean {
  return tag === undefined && keys.length === 0;
}
