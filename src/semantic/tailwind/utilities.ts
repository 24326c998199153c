import { memoize } from "../../model/collections.ts";
import { APPLY, type Block, emptyFacts } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { excerptAt } from "../../syntax/css/source.ts";
import { readStyles } from "../../syntax/css/stylesheet.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import { decodeEscapes } from "../../syntax/values/scanner.ts";
import { CLASS_SELECTOR } from "./class-uses.ts";
import { type Compiler, UNREAD_VALUE } from "./compiler.ts";

/** Stands in a rule's selector for the element that carries the class. */
export const SELF = ".\ue002";

/** One rule of the CSS that a class makes, with nesting resolved. */
export interface Rule {
  readonly selectors: readonly string[];
  readonly conditions: readonly string[];
  readonly declarations: readonly { readonly property: string; readonly value: string; readonly important: boolean }[];
}

export interface Compiled {
  readonly rules: readonly Rule[];
  /** With those that are not followed. */
  readonly ruleCount: number;
  /** What the `@property` rules that come with it give its variables. */
  readonly initialValues: readonly (readonly [name: string, value: string])[];
}

/** A class as its root and what follows: `bg` and `red-500`, or `p` and `[3px]`. */
export interface Split {
  readonly root: string;
  readonly step: string;
}

const NOTHING: Compiled = { rules: [], ruleCount: 0, initialValues: [] };
/** In UnoCSS, `bg-$sea` reads `--sea`. */
const UNO_VARIABLE = /-\$([\w-]+)$/;
const LONGEST_CLASS = 500;
/** Each variant may double the selectors. */
const MOST_VARIANTS = 8;
/** Past this a class is a stylesheet of its own, as `prose` is, and what it does to descendants is not followed. */
const MOST_RULES = 24;

export function isPastLimit(name: string): boolean {
  return name.length > LONGEST_CLASS || parseClassName(name).variants.length > MOST_VARIANTS;
}

/** A compiler's answers as rules. Both sides of a change share one, if their setups are the same. */
export class Utilities {
  readonly compiler: Compiler;
  readonly #compiled = new Map<string, Compiled>();
  readonly evaluate: (value: string) => string | undefined;
  readonly stepsOf: (root: string) => readonly string[];

  readonly #isUno: boolean;

  constructor(compiler: Compiler, isUno = false) {
    this.#isUno = isUno;
    this.compiler = compiler;
    this.stepsOf = memoize((root: string) => compiler.stepsOf(root));
    this.evaluate = memoize((value: string) => {
      const result = compiler.evaluate(value);
      return result && withHoles(result);
    });
  }

  compile(name: string): Compiled {
    const known = this.#compiled.get(name);
    if (known) return known;
    // A rule that applies itself ends here.
    this.#compiled.set(name, NOTHING);
    const spelled = this.#isUno ? name.replace(UNO_VARIABLE, "-[var(--$1)]") : name;
    const css = name.includes(HOLE) || isPastLimit(name) ? "" : this.compiler.cssOf(spelled);
    const compiled = css === "" ? NOTHING : this.#read(spelled, css);
    this.#compiled.set(name, compiled);
    return compiled;
  }

  makesCss(name: string): boolean {
    return this.compile(name) !== NOTHING;
  }

  /** By the longest root that the class begins with. The prefix is optional. */
  split(name: string): Split | undefined {
    const base = this.unprefixed(parseClassName(name).base);
    const bracket = base.search(/[[(]/);
    for (
      let cut = base.lastIndexOf("-", bracket === -1 ? base.length : bracket);
      cut > 0;
      cut = base.lastIndexOf("-", cut - 1)
    ) {
      if (this.compiler.roots.has(base.slice(0, cut))) return { root: base.slice(0, cut), step: base.slice(cut + 1) };
    }
    return undefined;
  }

  /** Version 3 has its prefix in the base of a class. */
  unprefixed(base: string): string {
    const { version, prefix } = this.compiler;
    return version === 3 && base.startsWith(prefix) ? base.slice(prefix.length) : base;
  }

  /** The base of a class, as `withBase` takes it. */
  baseOf(utility: string): string {
    return this.compiler.version === 3 && !utility.startsWith("[") ? this.compiler.prefix + utility : utility;
  }

  hasVariants(variants: readonly string[]): boolean {
    return this.makesCss(this.classOf("[--x:0]", variants));
  }

  /** A whole class for a utility, with the project's prefix. */
  classOf(utility: string, variants: readonly string[] = []): string {
    const { version, prefix } = this.compiler;
    return (version === 4 ? prefix : "") + [...variants, this.baseOf(utility)].join(":");
  }

  #read(name: string, css: string): Compiled {
    const own = css.replace(CLASS_SELECTOR, (written, escaped: string) =>
      decodeEscapes(escaped) === name ? SELF : written,
    );
    const facts = emptyFacts();
    readStyles({ ...excerptAt(own, 0), dialect: "css", scoped: false }, facts);
    const rules = facts.blocks.filter(({ kind }) => kind === "style").flatMap((block) => this.#rulesOf(block));
    return {
      rules: rules.length > MOST_RULES ? rules.filter(({ selectors }) => selectors.includes(SELF)) : rules,
      ruleCount: rules.length,
      initialValues: facts.blocks.flatMap(initialValueIn),
    };
  }

  #rulesOf({ selectors, conditions, declarations }: Block): Rule[] {
    const written = declarations
      .filter(({ property }) => property !== APPLY)
      .map(({ property, value, important }) => ({ property, value: withHoles(value), important }));
    const applied = declarations
      .filter(({ property }) => property === APPLY)
      .flatMap(({ value }) => this.compile(value).rules)
      .slice(0, MOST_RULES * 4)
      .map((rule) => ({
        selectors: selectorsWithin(rule, selectors),
        conditions: [...conditions, ...rule.conditions],
        declarations: rule.declarations,
      }));
    return written.length > 0 ? [...applied, { selectors, conditions, declarations: written }] : applied;
  }
}

/** A rule's selectors, with each of these in place of the class. */
export function selectorsWithin(rule: Pick<Rule, "selectors">, parents: readonly string[]): string[] {
  return parents.flatMap((parent) =>
    rule.selectors.map((selector) =>
      selector.replaceAll(SELF, (_, at: number) => {
        // Version 4 writes a nested `&` inside `:is()`, where the parent's own ancestors may stand anywhere above it.
        const isPasted = (at === 0 || /[\s(,>+~]/.test(selector.charAt(at - 1))) && selector[at + SELF.length] !== ")";
        return isPasted || /^[.#[:][^\s>+~]*$/.test(parent) ? parent : `:is(${parent})`;
      }),
    ),
  );
}

export function withHoles(value: string): string {
  return value.includes(UNREAD_VALUE) ? HOLE : value;
}

function initialValueIn({ conditions, declarations }: Block): [string, string][] {
  const name = /^@property (--.+)/.exec(conditions.at(-1) ?? "")?.[1];
  const initial = declarations.find(({ property }) => property === "initial-value");
  return name && initial ? [[name, initial.value]] : [];
}
