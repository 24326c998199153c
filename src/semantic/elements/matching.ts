import { OWN_CLASS } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { type Compound, namesIn } from "../../syntax/values/selector.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { ElementNode } from "./node.ts";
import { isDataAttribute } from "./rule-index.ts";
import { inBranches, inState, type Requirement } from "./situation.ts";

/** No requirement is a yes, and undefined is a no. What lies between them is for a `Situation` to weigh. */
export type Outcome = readonly Requirement[] | undefined;

const YES: readonly Requirement[] = [];
/** Elements tried for one selector, which bounds the backtracking of a long one in deep markup. */
const MOST_TRIES = 300;
const ATTRIBUTE = /^\[([\w:-]+)(?:([~|^$*]?)=(.*))?\]$/s;

const verdict = (holds: boolean): Outcome => (holds ? YES : undefined);
const unknown = (text: string): Outcome => [{ kind: "unknown", text }];

function valueMatches(actual: string, operator: string, wanted: string): boolean {
  if (operator === "~") return actual.split(/\s+/).includes(wanted);
  if (operator === "|") return actual === wanted || actual.startsWith(`${wanted}-`);
  if (operator === "^") return actual.startsWith(wanted);
  if (operator === "$") return actual.endsWith(wanted);
  return operator === "*" ? actual.includes(wanted) : actual === wanted;
}

function attributeMatches(key: string, { attributes, is }: ElementNode): Outcome {
  const [, name = "", operator = "", wanted] = ATTRIBUTE.exec(key) ?? [];
  const written = Object.hasOwn(attributes, name) ? attributes[name] : undefined;
  const actual = name === "class" && is.classes.length > 0 ? is.classes.join(" ") : written;
  // A library's component sets its own state in attributes.
  if (actual === undefined) return is.element && is.tag === "" && isDataAttribute(name) ? unknown(key) : undefined;
  if (actual.includes(HOLE)) return unknown(key);
  return verdict(wanted === undefined || valueMatches(actual, operator, wanted));
}

function pseudoClassMatches(key: string, node: ElementNode): Outcome {
  const { is, parent, previous } = node;
  if (key === ":root" || key === ":host") return verdict(is.tag === "html");
  if (key === ":link" || key === ":any-link") return verdict(is.tag === "a");
  if (key === ":enabled") return YES;
  // Where a component's root stands among its siblings is its caller's business.
  const isPlaced = is.element !== undefined && parent?.tree === node.tree && !parent.isTransparent;
  if (key === ":first-child" && isPlaced) return verdict(previous === undefined);
  const parity = [":nth-child(even)", ":nth-child(odd)"].indexOf(key);
  if (parity !== -1 && isPlaced && node.position) return verdict(node.position % 2 === parity);
  if (key === ":last-child" && isPlaced) return verdict(parent.children.at(-1) === node);
  return is.element && key !== ":target" ? unknown(key) : undefined;
}

/** `file` holds the selector, and so decides what a scoped class means. */
function keyMatches(key: string, node: ElementNode, file: SourceFile): Outcome {
  const branches = node.keys.get(key) ?? node.localKeys.get(file)?.get(key);
  if (branches) return inBranches(branches);
  if (key.startsWith("[")) return attributeMatches(key, node);
  return key.startsWith(":") ? pseudoClassMatches(key, node) : undefined;
}

/** Whether the part of a selector at an index can see an element at all. */
export type Admits = (node: ElementNode, index: number) => boolean;

/** One attempt to select an element. `file` holds the selector. */
interface Attempt {
  readonly compounds: readonly Compound[];
  readonly subject: ElementNode;
  readonly file: SourceFile;
  readonly admits: Admits | undefined;
  tries: number;
}

function negationMatches(chain: readonly Compound[], node: ElementNode, attempt: Attempt): Outcome {
  const positive = chainMatches(chain, chain.length - 1, node, attempt);
  const names = namesIn([chain]);
  // Whichever element carries the switch, a rule for its absence is for the other themes.
  const switchedOff = !positive && names.length === 1 ? node.tree.scope.switchedOff(names.join()) : undefined;
  if (!positive) return switchedOff ? [switchedOff] : YES;
  const [only, other] = positive;
  if (!only) return undefined;
  if (only.kind === "state" && !other) return [{ ...only, on: !only.on }];
  if (only.kind === "theme" && !other) return [{ ...only, holdsIn: (environment) => !only.holdsIn(environment) }];
  return unknown(`:not(${names.join("")})`);
}

function compoundMatches(compound: Compound, node: ElementNode, attempt: Attempt): Outcome {
  const [{ tag, keys, states, negated }, { subject, file }] = [compound, attempt];
  // A styled component is selected as `${Icon}`, and which one that names is not worked out.
  const mayBeNamed = tag === HOLE && node.styledAs.length > 0;
  if (tag !== undefined && tag !== node.is.tag && !mayBeNamed) return undefined;
  const { switchedOn } = node.tree.scope;
  const required: Requirement[] = mayBeNamed ? [{ kind: "unknown", text: HOLE }] : [];
  // In `.app.dark .card` it is the app's own wrapper that carries the switch, and so does one that has it only at times.
  const carriesTheme =
    node.isRoot || (node !== subject && keys.some((key) => !switchedOn(key) || node.keys.get(key)?.length));
  for (const key of keys) {
    const theme = carriesTheme ? switchedOn(key) : undefined;
    const own = key === OWN_CLASS ? verdict(node === subject) : keyMatches(key, node, file);
    const outcome = theme && (node.isRoot || own?.length !== 0) ? [theme] : own;
    if (!outcome) return undefined;
    required.push(...outcome);
  }
  for (const chain of negated) {
    const outcome = negationMatches(chain, node, attempt);
    if (!outcome) return undefined;
    required.push(...outcome);
  }
  for (const state of states) required.push(inState(node, state));
  return required;
}

/** Selectors 4 §16: from the compound at `index` to the left. */
function chainMatches(compounds: readonly Compound[], index: number, node: ElementNode, attempt: Attempt): Outcome {
  const compound = compounds[index];
  attempt.tries -= 1;
  const own = compound && compoundMatches(compound, node, attempt);
  if (!own || (compounds === attempt.compounds && attempt.admits?.(node, index) === false)) return undefined;
  if (index === 0) return own;
  const { combinator } = compound;
  const isAdjacent = combinator === ">" || combinator === "+";
  const next = (at: ElementNode): ElementNode | undefined =>
    combinator === "+" || combinator === "~" ? at.previous : at.container;
  for (let at = next(node); at; at = isAdjacent ? undefined : next(at)) {
    if (attempt.tries <= 0) return unknown("a selector that is too long to follow");
    const rest = chainMatches(compounds, index - 1, at, attempt);
    if (rest) return [...own, ...rest];
  }
  return undefined;
}

/**
 * What it takes for a selector to select an element, or undefined when it cannot. A bare `OWN_CLASS` selects the subject.
 * The pseudo-element is the caller's to weigh.
 */
export function selectorMatches(
  compounds: readonly Compound[],
  subject: ElementNode,
  file: SourceFile,
  admits?: Admits,
): Outcome {
  return chainMatches(compounds, compounds.length - 1, subject, {
    compounds,
    subject,
    file,
    admits,
    tries: MOST_TRIES,
  });
}
