import { append } from "../../model/collections.ts";
import type { Declaration, Element } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { toHex } from "../../syntax/values/color.ts";
import { computeColor } from "../../syntax/values/derived-color.ts";
import { partsOf } from "../../syntax/values/parts.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import { substitute } from "../../syntax/values/references.ts";
import type { Placed, PlacedBlock } from "../declarations.ts";
import { candidatesIn, familiesIn, familiesSetting } from "./block-index.ts";
import { longhandIn, settersOf } from "./longhands.ts";
import type { Scope } from "./scope.ts";
import { stepOf, utilityAlpha, utilityValue } from "./utility-values.ts";

/** The declaration that wins a longhand. */
export interface Declared extends Placed {
  /** The longhand's own value, with variables and theme steps written out. What cannot be known is a hole. */
  readonly value: string;
}

/** One way in which a block selects a box. */
export interface Match extends PlacedBlock {
  /** `hover`, `focus` and the like, of the box or of another in the selector. */
  readonly states: readonly string[];
  readonly pseudoElement: string | undefined;
  /** Its conditions hold in a desktop window, and nothing but the box's own states is left open. */
  readonly holds: boolean;
  /** Inline style, layer and specificity as one number. Within a rank the later block wins. */
  readonly rank: number;
  readonly order: number;
}

/** What a box is, before any style. */
export interface Identity {
  /** Empty for a component, and for a rule that names no tag. */
  readonly tag: string;
  readonly classes: readonly string[];
  /** Absent for a rule that selects nothing in the markup, and for the page that a component is taken to be in. */
  readonly element?: Element | undefined;
  /** The class that the reader made up for the styled component that it is. */
  readonly styledAs?: string | undefined;
  /** How a message names it. */
  readonly label: string;
}

/** Utilities that share a property with others and mean something else. */
const NOT_THE_BOX = /(^|:)(placeholder-|divide-|ring(-|$))/;
const [FEW_LAYERS, WORTH_INDEXING] = [8, 500];
const INHERITS = /^(inherit|unset)$/i;

/** An element with the blocks that style it, or a rule that stands for the elements that cannot be seen. */
export class Box {
  children: Box[] = [];
  previous: Box | undefined;
  /** In the order of the cascade, weakest first. */
  matches: readonly Match[] = [];
  /** What singles it out, when it is a state, a pseudo-element or a rule by itself. */
  readonly via: Match | undefined;
  readonly is: Identity;
  readonly parent: Box | undefined;
  readonly scope: Scope;
  #layers: readonly Match[] | undefined;
  #families: number | undefined;
  #declared: Map<string, Declared | undefined> | undefined;
  #inherited: Map<string, Declared | undefined> | undefined;
  #variants: Map<Match, Box> | undefined;
  #byVariable: Map<string, Match[]> | undefined;
  #asked = 0;

  constructor(is: Identity, parent: Box | undefined, scope: Scope, via?: Match) {
    this.is = is;
    this.parent = parent;
    this.scope = scope;
    this.via = via;
  }

  /** The matches that are in force. */
  get layers(): readonly Match[] {
    const { via } = this;
    this.#layers ??= this.matches.filter(
      (match) =>
        match === via ||
        (match.holds &&
          match.pseudoElement === via?.pseudoElement &&
          match.states.every((state) => via?.states.includes(state))),
    );
    return this.#layers;
  }

  /** The box as it is when one of its matches applies: hovered, in a narrow window, or its `::before`. */
  under(match: Match): Box {
    const { holds, states, pseudoElement, block } = match;
    if (holds && states.length === 0 && !pseudoElement) return this;
    this.#variants ??= new Map();
    const known = this.#variants.get(match);
    if (known) return known;
    const box = new Box({ ...this.is, label: block.label }, pseudoElement ? this : this.parent, this.scope, match);
    box.matches = this.matches;
    if (!pseudoElement) box.children = this.children;
    this.#variants.set(match, box);
    return box;
  }

  get(longhand: string): Declared | undefined {
    this.#families ??= this.layers.reduce((bits, { block }) => bits | familiesIn(block), 0);
    if ((this.#families & familiesSetting(longhand)) === 0) return undefined;
    this.#declared ??= new Map();
    const known = this.#declared.get(longhand);
    if (known || this.#declared.has(longhand)) return known;
    const placed = this.#winner(longhand);
    // A custom property is resolved where it is used, since that is where a cycle shows.
    const declared = placed && {
      file: placed.file,
      block: placed.block,
      declaration: placed.declaration,
      value: longhand.startsWith("--") ? placed.declaration.value : this.#valueOf(placed, longhand),
    };
    this.#declared.set(longhand, declared);
    return declared;
  }

  /** As `get`, or else from the nearest ancestor that sets it. */
  inherited(longhand: string): Declared | undefined {
    const asked: Box[] = [];
    let found: Declared | undefined;
    for (let box: Box | undefined = this; box && !found; box = box.parent) {
      if (box.#inherited?.has(longhand)) {
        found = box.#inherited.get(longhand);
        break;
      }
      asked.push(box);
      const own = box.get(longhand);
      if (own && !INHERITS.test(own.value)) found = own;
    }
    for (const box of asked) {
      box.#inherited ??= new Map();
      box.#inherited.set(longhand, found);
    }
    return found;
  }

  #winner(longhand: string): Placed | undefined {
    const setters = isCustom(longhand) ? undefined : settersOf(longhand);
    let winner: Placed | undefined;
    for (const { file, block } of setters || this.layers.length <= FEW_LAYERS
      ? this.layers
      : this.#layersSetting(longhand)) {
      for (const declaration of candidatesIn(block, longhand)) {
        const place = setters ? setters.get(declaration.property) : declaration.property === longhand ? 1 : undefined;
        if (place === undefined || !this.#counts(declaration)) continue;
        const rival = winner?.declaration;
        if (rival?.important && !declaration.important) continue;
        // Tailwind writes `pt-0` after `p-4`, in whatever order the classes stand.
        const isBroader = rival?.utility && winner?.block === block && (setters?.get(rival.property) ?? 0) > place;
        if (!(declaration.utility && isBroader)) winner = { file, block, declaration };
      }
    }
    return winner;
  }

  /** The root of a page may have hundreds of themes' rules, and is asked for thousands of their variables. */
  #layersSetting(variable: string): readonly Match[] {
    this.#asked += 1;
    if (this.#asked < WORTH_INDEXING) return this.layers;
    if (!this.#byVariable) {
      this.#byVariable = new Map();
      for (const layer of this.layers)
        for (const { property } of layer.block.declarations) append(this.#byVariable, property, layer);
    }
    return this.#byVariable.get(variable) ?? [];
  }

  /** A class that only looks like a utility belongs to the stylesheet that defines it. */
  #counts(declaration: Declaration): boolean {
    const { utility } = declaration;
    if (!utility) return true;
    const { tailwind, definer, values } = this.scope;
    if (!tailwind || NOT_THE_BOX.test(utility.name)) return false;
    const by = definer(utility.name);
    return by === undefined || (by === "tailwind" && utilityValue(declaration, values, tailwind) !== undefined);
  }

  #valueOf(placed: Placed, longhand: string): string {
    const { property, value, utility } = placed.declaration;
    return longhandIn(longhand, property, utility ? this.#utilityValue(placed) : this.#resolve(value));
  }

  #resolve(value: string): string {
    if (!/[($@]/.test(value)) return value.trim();
    const { values, theme } = this.scope;
    const lookup = (name: string): string | undefined =>
      (name.startsWith("--") ? this.inherited(name)?.value : undefined) ?? values.inForce(name, theme)[0]?.value;
    return (substitute(value, lookup) ?? substitute(value, (name) => lookup(name) ?? HOLE) ?? HOLE).trim();
  }

  #utilityValue({ block, declaration }: Placed): string {
    const { property } = declaration;
    if (property === "background-image" && declaration.value.includes("theme(stops)")) return this.#gradient();
    if (!property.endsWith("color")) {
      const value = this.#themed(declaration);
      const tint = property === "box-shadow" && stepOf(declaration) ? this.get("shadow-color") : undefined;
      return tint ? value.replace(/#\w+$/, () => tint.value) : value;
    }
    // Two colours in one class list are the branches of a condition, and either may be the one.
    const isChosenLater =
      (property === "color" || property === "background-color") &&
      block.declarations.some((other) => other.property === property && this.#isRival(other, declaration));
    return isChosenLater ? HOLE : this.#color(declaration);
  }

  #isRival(other: Declaration, declaration: Declaration): boolean {
    return other.utility !== undefined && other.value !== declaration.value && this.#counts(other);
  }

  #themed(declaration: Declaration): string {
    return this.#resolve(utilityValue(declaration, this.scope.values, this.scope.tailwind ?? 3) ?? HOLE);
  }

  #color(declaration: Declaration): string {
    const value = this.#themed(declaration);
    const alpha = utilityAlpha(declaration, this.is.classes);
    const color = alpha < 1 ? computeColor(value) : undefined;
    return color ? toHex({ ...color, alpha: color.alpha * alpha }) : value;
  }

  /** Tailwind spreads one gradient over `bg-gradient-*`, `from-*`, `via-*` and `to-*`. */
  #gradient(): string {
    const all = this.layers.flatMap(({ block }) => block.declarations);
    const stops = ["from", "via", "to"].flatMap((position) => {
      const stop = all.findLast(
        ({ property, utility, value }) =>
          property === "stop-color" &&
          partsOf(value)[0]?.type !== "number" &&
          `:${utility?.name}`.includes(`:${position}-`),
      );
      return stop ? [this.#color(stop)] : position === "via" ? [] : ["transparent"];
    });
    return `linear-gradient(${stops.join(", ")})`;
  }
}

/** A value that each box derives from its parent's. It loops, since markup may nest deeper than the stack. */
export function cascading<T>(derive: (box: Box, above: T | undefined) => T): (box: Box) => T {
  const known = new WeakMap<Box, T>();
  return (box: Box): T => {
    const pending: Box[] = [];
    let at: Box | undefined = box;
    for (; at && !known.has(at); at = at.parent) pending.push(at);
    let value = at && known.get(at);
    for (const each of pending.reverse()) {
      value = derive(each, value);
      known.set(each, value);
    }
    return value as T;
  };
}
