import { groupBy, memoize } from "../../model/collections.ts";
import type { Block } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { DEFAULT_REM, parsePixels } from "../../syntax/values/length.ts";
import { DEEPEST_CHAIN } from "../../syntax/values/references.ts";
import { type Alternative, alternativesOf, covers, isUniversal } from "../../syntax/values/selector.ts";
import { type Analysis, query, sharedQuery } from "../analysis.ts";
import type { Placed } from "../declarations.ts";
import { evaluatedValue } from "../scripts/interpolations.ts";
import { withThemeValues } from "../tailwind/functions.ts";
import { readConditions } from "../themes/conditions.ts";
import { type Environment, environmentsOf, requirementsAt } from "../themes/environments.ts";
import { meets } from "../themes/requirements.ts";
import { isRootRule, rootDefinitions } from "../themes/root-rules.ts";
import { compiledValue } from "./preprocessor/variables.ts";
import { winnerAtRoot } from "./root-cascade.ts";
import { settersOf } from "./setters.ts";
import { type Binding, orHole, substituted } from "./substitution.ts";
import { suppliedValue, variableIn } from "./variables.ts";

/** What a value comes to, with every name in it written out. */
export interface Value {
  /** CSS text. What cannot be known is a hole. */
  readonly text: string;
  /** The browser gets this very text. Otherwise it is the likeliest of several, and nothing may block on it. */
  readonly certain: boolean;
  /** The definitions that it was worked out from, nearest first. */
  readonly through: readonly Definition[];
}

/** Where a name is given a value. */
export interface Definition {
  readonly name: string;
  readonly file: Placed["file"];
  readonly anchor: string;
  readonly start: number;
  readonly end: number;
}

/** The custom properties that an element or its ancestors set. Undefined leaves the name to the root. */
export type Inherited = (name: string) => Value | undefined;

/** Past this many rules that set one name, which of them reach a rule is left to the element model. */
const MOST_OVERRIDES = 50;

/** The value of a declaration. To ask about other text at the same place, pass a declaration with that value. */
export function valueAt(analysis: Analysis, placed: Placed, environment: Environment, inherited?: Inherited): Value {
  const written = writtenValue(analysis, placed, environment);
  if (!/var\(/i.test(written.text)) return written;
  const root = rootScope(analysis, environment);
  const isOccasional = readConditions(placed.block.conditions).isOccasional;
  const atRoot = (name: string): Binding => {
    const binding = root.bindingOf(name, true);
    if (typeof binding === "string") return binding;
    // A component that sets a name on one of its parts most likely reads that value in the others.
    const isShadowed = placed.block.scoped && firstSetters(analysis, name).some(({ file }) => file === placed.file);
    return isShadowed || (isOccasional && binding.through.some((each) => root.occasional.has(each)))
      ? { ...binding, certain: false }
      : binding;
  };
  const bindingOf = inherited
    ? (name: string): Binding => inherited(name) ?? atRoot(name)
    : localScope(analysis, placed, environment, atRoot);
  const value = substituted(written, bindingOf);
  // The browser drops a value that reads an unset name. What its author meant is still worth having.
  return orHole(value === "unset" ? substituted(written, (name) => orUnknown(bindingOf(name))) : value);
}

function orUnknown(binding: Binding): Binding {
  return binding === "unset" ? "unknown" : binding;
}

/** The value that a custom property has on the page as a whole. */
export function rootValue(analysis: Analysis, environment: Environment, name: string): Value | undefined {
  const binding = rootScope(analysis, environment).bindingOf(name, true);
  return typeof binding === "string" ? undefined : binding;
}

/** Pixels in one `rem`: the size that the root sets, as with `html { font-size: 62.5% }`. */
export const remIn = query((analysis: Analysis, environment: Environment): number => {
  const { definition, isOccasional } = winnerAtRoot(analysis, environment, "font-size", false) ?? {};
  const size = definition && !isOccasional ? valueAt(analysis, definition, environment).text : "";
  return (
    parsePixels(size.replace(/^([\d.]+)(%|em)$/, (_, share, unit) => `${share / (unit === "%" ? 100 : 1)}rem`)) ||
    DEFAULT_REM
  );
});

/** The same, in the default theme of a file. */
export function remOf(analysis: Analysis, file: Placed["file"]): number {
  return remIn(analysis, environmentsOf(analysis, file)[0]);
}

/** Any CSS text, as it would stand in a rule that sets no variables. */
export function valueOfText(analysis: Analysis, environment: Environment, text: string): Value {
  const { bindingOf } = rootScope(analysis, environment);
  const written = { text, certain: !text.includes(HOLE), through: [] };
  return orHole(substituted(written, (name) => bindingOf(name, true)));
}

/** What the build writes out, with custom properties left as they are. */
function writtenValue(analysis: Analysis, placed: Placed, environment: Environment): Value {
  const value = evaluatedValue(analysis, placed, environment) ?? compiledValue(analysis, placed);
  const text = withThemeValues(analysis, placed.file, value.text);
  return text === value.text ? value : { ...value, text, certain: value.certain && !text.includes(HOLE) };
}

function definedBy(placed: Placed, value: Value, certain: boolean): Value {
  const { file, block, declaration } = placed;
  const { property: name, start, end } = declaration;
  const through = [{ name, file, anchor: block.anchor, start, end }, ...value.through];
  return { text: value.text, certain: certain && value.certain, through };
}

/** Follows a chain of names, each once. CSS Variables §2.3 leaves every member of a cycle with no value. */
function scopeOf(define: (name: string) => Binding): (name: string) => Binding {
  const known = new Map<string, Binding>();
  let depth = 0;
  return (name) => {
    const binding = known.get(name);
    if (binding || depth > DEEPEST_CHAIN) return binding ?? "unknown";
    known.set(name, "unknown");
    depth += 1;
    const defined = define(name);
    depth -= 1;
    known.set(name, defined);
    return defined;
  };
}

/** Where a script has each name, but to read it, with the value that it writes out beside it. */
const literalsIn = sharedQuery(({ text }: Placed["file"]) =>
  groupBy(text.matchAll(/(?<!var\(\s*)(--[\w-]+)(?:["']?\s*:\s*["']?([^;"'`\n}]+))?/g), ([, name]) => name),
);

/** A script that only repeats a stylesheet's values, as a frame's styles or an editor's sample do, changes nothing. */
function restates(analysis: Analysis, script: Placed["file"], name: string): boolean {
  const known = rootDefinitions(analysis)
    .get(name)
    ?.map(({ declaration }) => declaration.value.trim());
  return (
    literalsIn(analysis, script)
      .get(name)
      ?.every(([, , value = HOLE]) => known?.includes(value.trim())) ?? false
  );
}

const rootScope = query((analysis: Analysis, environment: Environment) => {
  const { entry } = environment;
  const { registered, code } = settersOf(analysis);
  /** The definitions that another replaces on some screens. */
  const occasional = new Set<Definition>();
  const define = (name: string, withBody: boolean): Binding => {
    const winner = winnerAtRoot(analysis, environment, name, withBody);
    const placed = winner?.definition ?? registered.get(name);
    if (!placed) return fromOutside(name);
    const written = writtenValue(analysis, placed, environment);
    if (written.text.trim().toLowerCase() === "initial") return "unset";
    const isScripted = code.get(name)?.some((file) => entry.load(file) && !restates(analysis, file, name)) ?? false;
    const own = definedBy(placed, written, !isScripted && (winner?.certain ?? true));
    if (winner?.hasOccasionalRival && own.through[0]) occasional.add(own.through[0]);
    return substituted(own, scopes(winner?.definition.rule.isOnBody ?? false));
  };
  const fromOutside = (name: string): Binding => {
    const supplied = suppliedValue(analysis, environment, name);
    if (supplied) return substituted(supplied, scopes(false));
    const lookup = variableIn(analysis, entry, name);
    return lookup.state === "absent" || (lookup.state === "found" && lookup.value === "root") ? "unset" : "unknown";
  };
  const scopes: (withBody: boolean) => (name: string) => Binding = memoize((withBody: boolean) =>
    scopeOf((name) => define(name, withBody)),
  );
  return { occasional, bindingOf: (name: string, withBody: boolean): Binding => scopes(withBody)(name) };
});

/** With no element to go by: what the rule sets itself, then what a rule that its selector extends sets. */
function localScope(
  analysis: Analysis,
  at: Placed,
  environment: Environment,
  atRoot: (name: string) => Binding,
): (name: string) => Binding {
  const { rules, code } = settersOf(analysis);
  const scope: (name: string) => Binding = scopeOf((name) => {
    const setters = rules.get(name);
    if (!setters || isRootRule(analysis, at)) return atRoot(name);
    const bind = (placed: Placed, certain: boolean): Binding =>
      /^initial$/i.test(placed.declaration.value)
        ? "unknown"
        : substituted(definedBy(placed, writtenValue(analysis, placed, environment), certain), scope);
    const own = at.block.declarations.findLast(({ property }) => property === name);
    // A rule may only hold the place of what an element's style or a script gives it.
    const isHandedIn = (): boolean =>
      code.get(name)?.includes(at.file) === true ||
      firstSetters(analysis, name).some(
        ({ block, declaration }) => block.element !== undefined && !declaration.utility,
      );
    if (own) return bind({ ...at, declaration: own }, at.block.element !== undefined || !isHandedIn());
    const holding = settersIn(analysis, environment)(name);
    const nearest =
      holding.length > 0 ? reaching(analysis, at.block)(name).findLast((each) => holding.includes(each)) : undefined;
    if (nearest) return bind(nearest, false);
    const root = atRoot(name);
    return typeof root === "string" && holding[0] ? bind(holding[0], false) : root;
  });
  return scope;
}

/** The rules that set a name and that apply in a theme. */
const settersIn = query((analysis: Analysis, { entry, theme }: Environment) =>
  memoize((name: string) =>
    firstSetters(analysis, name).filter(
      (setter) => entry.load(setter.file) && requirementsAt(analysis, setter).some((each) => meets(theme, each)),
    ),
  ),
);

function firstSetters(analysis: Analysis, name: string): readonly Placed[] {
  return settersOf(analysis).rules.get(name)?.slice(0, MOST_OVERRIDES) ?? [];
}

const alternativesIn = sharedQuery(({ selectors }: Block) => selectors.flatMap(alternativesOf));

/** The rules that set a name on the element of a block, or on an ancestor that its selector names. */
const reaching = query((analysis: Analysis, block: Block) => {
  const compounds = alternativesIn(analysis, block).flatMap((alternative) => alternative.compounds);
  const reaches = ({ subject }: Alternative): boolean =>
    isUniversal(subject) || compounds.some((compound) => covers(subject, compound));
  return memoize((name: string) =>
    firstSetters(analysis, name).filter((setter) => alternativesIn(analysis, setter.block).some(reaches)),
  );
});
