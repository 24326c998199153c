import { HOLE } from "../../model/message.ts";
import { query } from "../analysis.ts";
import { settersOf } from "../bindings/setters.ts";
import { type Definition, type Value, valueAt } from "../bindings/values.ts";
import type { Placed } from "../declarations.ts";
import { dependenceOf } from "../themes/dependence.ts";
import type { Environment } from "../themes/environments.ts";
import {
  type Cascaded,
  type Contender,
  cascade,
  contendersAmong,
  GUESSED,
  jointly,
  SETTLED,
  type Standing,
} from "./cascade.ts";
import { longhandIn } from "./longhands.ts";
import type { Match } from "./matches.ts";
import type { ElementNode, Identity } from "./node.ts";
import { inheritsVariable } from "./registered.ts";
import type { Scope } from "./scope.ts";
import { type Requirement, Situation } from "./situation.ts";
import { mayBeOutranked } from "./unseen-rules.ts";

/** The value of a longhand, with the declaration that won it. */
export interface ComputedValue extends Placed, Standing {
  /** CSS text with every name written out. What cannot be known is a hole. */
  readonly value: string;
  readonly match: Match;
  readonly requirements: readonly Requirement[];
  /** The definitions that it was worked out from, nearest first. */
  readonly through: readonly Definition[];
}

const NO_CONTENDERS: readonly Contender[] = [];
const MOST_SETTERS = 20;
const INHERITS = /^(inherit|unset)$/i;

const restingIn = query((_analysis, environment: Environment) => new Situation(environment));

/** An element at rest, in the default theme or in another. */
export function boxAt(node: ElementNode, environment: Environment = node.tree.scope.environments[0]): Box {
  return boxIn(restingIn(node.tree.scope.analysis, environment), node, boxesAtRest(node, environment));
}

function boxesAtRest(node: ElementNode, environment: Environment): Map<ElementNode, Box> {
  const boxes = node.tree.resting.get(environment) ?? new Map();
  node.tree.resting.set(environment, boxes);
  return boxes;
}

function boxIn(situation: Situation, node: ElementNode, boxes: Map<ElementNode, Box>): Box {
  const box = boxes.get(node) ?? new Box(node, situation, boxes);
  boxes.set(node, box);
  return box;
}

/** An element in one theme and state, which is what has computed values. */
export class Box {
  readonly node: ElementNode;
  readonly situation: Situation;
  /** What singles it out, when it is a state, a pseudo-element or a rule by itself. */
  readonly via: Match | undefined;
  readonly is: Identity;
  /** The other elements in the same situation. */
  readonly #boxes: Map<ElementNode, Box>;
  /** Answers by longhand, by match and by question. */
  readonly #known = new Map<unknown, unknown>();
  #resolving: Set<string> | undefined;

  constructor(node: ElementNode, situation: Situation, boxes: Map<ElementNode, Box>, via?: Match) {
    this.node = node;
    this.situation = situation;
    this.via = via;
    this.is = via ? { ...node.is, label: via.block.label } : node.is;
    this.#boxes = boxes;
  }

  get scope(): Scope {
    return this.node.tree.scope;
  }

  get parent(): Box | undefined {
    const above = this.via?.pseudoElement ? this.node : this.node.parent;
    return above && this.beside(above);
  }

  get previous(): Box | undefined {
    return this.node.previous && this.beside(this.node.previous);
  }

  get children(): readonly Box[] {
    if (this.via?.pseudoElement) return [];
    return this.remember(this.node, () => this.node.children.map((child) => this.beside(child)));
  }

  /** Every way in which a block may select it, weakest first. */
  get matches(): readonly Match[] {
    const { via, node } = this;
    if (!via || node.is.element) return node.matches;
    return this.remember(this, () => (node.matches.includes(via) ? node.matches : [...node.matches, via]));
  }

  /** The matches that are in force. */
  get applied(): readonly Match[] {
    return this.matches.filter(
      ({ pseudoElement, requirements }) =>
        pseudoElement === this.via?.pseudoElement && this.situation.meets(requirements) === "yes",
    );
  }

  /** Another element in the same situation. One of another tree is at rest, unless it may have a condition to decide. */
  beside(node: ElementNode): Box {
    return node.tree === this.node.tree ||
      (node.is.element && this.situation.assumed.some(({ kind }) => kind === "branch" || kind === "supposed"))
      ? boxIn(this.situation, node, this.#boxes)
      : boxAt(node, this.situation.environment);
  }

  /** The box when more is taken to be so, or in another theme. */
  assuming(more: readonly Requirement[], environment: Environment = this.situation.environment, via = this.via): Box {
    const assumed = [...this.situation.assumed, ...more.filter(({ kind }) => kind !== "theme")];
    const situation =
      assumed.length > 0 ? new Situation(environment, assumed) : restingIn(this.scope.analysis, environment);
    const boxes = assumed.length > 0 ? new Map() : boxesAtRest(this.node, environment);
    return via ? new Box(this.node, situation, boxes, via) : boxIn(situation, this.node, boxes);
  }

  /** The themes in which all that singles it out can apply. */
  get environments(): readonly Environment[] {
    return themesMeeting(this.via?.requirements ?? [], this.scope);
  }

  /** The box as it is when a match applies: hovered, in a narrow window, in another theme, or its `::before`. */
  under(match: Match): Box {
    const isResting = !match.pseudoElement && this.situation.meets(match.requirements) === "yes";
    if (isResting && this.is.element) return this;
    return this.remember(match, () => {
      const themes = themesMeeting(match.requirements, this.scope);
      const { environment } = this.situation;
      return this.assuming(match.requirements, themes.includes(environment) ? environment : themes[0], match);
    });
  }

  /** The declarations that can set a longhand in any situation, strongest first. */
  contenders(longhand: string): readonly Contender[] {
    const { node, via, matches } = this;
    if (matches.length === 0) return NO_CONTENDERS;
    const pseudo = via?.pseudoElement;
    const known = matches === node.matches ? node.contenders : this.remember(contendersAmong, () => new Map());
    const key = pseudo ? `${longhand}::${pseudo}` : longhand;
    let contenders = known.get(key);
    if (!contenders) {
      contenders = contendersAmong(matches, longhand, pseudo, node);
      known.set(key, contenders);
    }
    return contenders;
  }

  /** Which declaration wins, and how sure that is even when none does. */
  cascaded(longhand: string): Cascaded {
    const cascaded = cascade(this.contenders(longhand), this.situation, this.scope);
    return cascaded.winner && mayBeOutranked(this, longhand, cascaded.winner)
      ? { ...cascaded, certain: false }
      : cascaded;
  }

  /** What the element's own declarations make of a longhand. */
  computed(longhand: string): ComputedValue | undefined {
    if (this.contenders(longhand).length === 0) return undefined;
    return this.remember(longhand, () => {
      const cascaded = this.cascaded(longhand);
      if (!cascaded.winner) return undefined;
      const { file, block, declaration, match, requirements } = cascaded.winner;
      const ofValue = this.valueOf(cascaded.winner);
      const { text, through } = ofValue;
      const { certain, dependence, undecided } = jointly(cascaded, ofValue);
      const value = longhand.startsWith("--") ? text : longhandIn(longhand, declaration.property, text.trim());
      return { file, block, declaration, match, requirements, value, through, certain, dependence, undecided };
    });
  }

  /** How sure `computed` is, whether or not it has an answer. */
  standing(longhand: string): Standing {
    if (this.contenders(longhand).length === 0) return SETTLED;
    return this.computed(longhand) ?? this.cascaded(longhand);
  }

  /** As `computed`, or else from the nearest ancestor that sets it. */
  inherited(longhand: string): ComputedValue | undefined {
    return this.derive<ComputedValue | undefined>(`inherited ${longhand}`, (box, above) => {
      const own = box.computed(longhand);
      return own && !INHERITS.test(own.value) ? own : above;
    });
  }

  /** What a declaration would come to on this element. */
  valueOf(placed: Placed): Value & Standing {
    let standing: Standing = { ...SETTLED, dependence: dependenceOf(this.scope.analysis, this.scope.entry, placed) };
    const { text, certain, through } = valueAt(this.scope.analysis, placed, this.situation.environment, (name) => {
      const set = this.#variable(name, (more) => {
        standing = jointly(standing, more);
      });
      if (!set) return undefined;
      standing = jointly(standing, set);
      const { file, block, declaration } = set;
      const definition = { name, file, anchor: block.anchor, start: declaration.start, end: declaration.end };
      return { text: set.value, certain: set.certain, through: [definition, ...set.through] };
    });
    const { dependence, undecided } = standing;
    return { text, through, certain: certain && standing.certain, dependence, undecided };
  }

  /** A custom property as an element sets it. What the root sets is the theme's, which `valueAt` knows. */
  #variable(name: string, restOn: (more: Standing) => void): ComputedValue | undefined {
    if (!settersOf(this.scope.analysis).rules.has(name)) return undefined;
    const inherits = inheritsVariable(this.scope.analysis, this.scope.entry, name);
    for (let box: Box | undefined = this; box && box.is.tag !== "html"; box = inherits ? box.parent : undefined) {
      const [contender] = box.contenders(name);
      if (!contender) continue;
      box.#resolving ??= new Set();
      // A variable that is worked out from itself has no value, whatever it would inherit.
      if (box.#resolving.has(name)) return { ...contender, ...GUESSED, value: HOLE, through: [] };
      box.#resolving.add(name);
      const declared = box.computed(name);
      const own = declared && box.#switched(declared, restOn);
      restOn(box.standing(name));
      box.#resolving.delete(name);
      const isTheme =
        box.is.tag === "body" && own?.match.alternative.subject.tag !== "body" && !own?.declaration.utility;
      if (own?.value === "initial") return { ...own, value: HOLE, certain: false };
      if (own && !isTheme && !INHERITS.test(own.value)) return own;
    }
    return undefined;
  }

  /** An app that keeps its tokens on its own wrapper switches them there too, as with `.app` and `.app.dark`. */
  #switched(own: ComputedValue, restOn: (more: Standing) => void): ComputedValue {
    const { analysis, switchedOn } = this.scope;
    const { selector } = own.match;
    const isOn = (other: string): boolean => {
      const theme =
        other.startsWith(selector) && other !== selector ? switchedOn(other.slice(selector.length)) : undefined;
      if (theme?.kind === "theme") restOn({ ...SETTLED, dependence: theme.dependence });
      return theme !== undefined && this.situation.answer(theme) === "yes";
    };
    const setters = settersOf(analysis).rules.get(own.declaration.property)?.slice(0, MOST_SETTERS);
    const placed = setters?.findLast(({ block }) => block.selectors.some(isOn));
    if (!placed) return own;
    const { text, through, certain, dependence } = this.valueOf(placed);
    restOn({ ...SETTLED, dependence });
    return { ...own, ...placed, value: text, through, certain: own.certain && certain };
  }

  remember<T>(key: unknown, compute: () => T): T {
    if (!this.#known.has(key)) this.#known.set(key, compute());
    return this.#known.get(key) as T;
  }

  /** A value that each box derives from its parent's. It loops, since markup may nest deeper than the stack. */
  derive<T>(key: unknown, step: (box: Box, above: T | undefined) => T): T {
    const pending: Box[] = [];
    let at: Box | undefined = this;
    for (; at && !at.#known.has(key); at = at.parent) pending.push(at);
    let value = at && (at.#known.get(key) as T);
    for (const each of pending.reverse()) {
      value = step(each, value);
      each.#known.set(key, value);
    }
    return value as T;
  }
}

function themesMeeting(requirements: readonly Requirement[], { environments }: Scope): Environment[] {
  return environments.filter((environment) =>
    requirements.every((each) => each.kind !== "theme" || each.holdsIn(environment)),
  );
}

/** Declares a value that each box derives from its parent's. The box keeps it. */
export function cascading<T>(step: (box: Box, above: T | undefined) => T): (box: Box) => T {
  return (box) => box.derive(step, step);
}

/** Declares a question about a box. The box keeps the answer. */
export function perBox<T>(compute: (box: Box) => T): (box: Box) => T {
  return (box) => box.remember(compute, () => compute(box));
}
