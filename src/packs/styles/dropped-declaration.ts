import type { Block, Declaration } from "../../model/facts.ts";
import { isInSvg } from "../../model/facts.ts";
import { code, HOLE } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { programAt } from "../../semantic/bindings/preprocessor/variables.ts";
import { winnerAtRoot } from "../../semantic/bindings/root-cascade.ts";
import { type Value, valueAt } from "../../semantic/bindings/values.ts";
import { builderOf } from "../../semantic/bindings/variables.ts";
import { declarationsOf, type Placed } from "../../semantic/declarations.ts";
import { entriesOf } from "../../semantic/graph/entries.ts";
import { blocksIn } from "../../semantic/tailwind/blocks.ts";
import { tailwindVersion } from "../../semantic/tailwind/setups.ts";
import { distinctFor } from "../../semantic/themes/dependence.ts";
import { describeTheme, type Environment, environmentsAt } from "../../semantic/themes/environments.ts";
import { isRootRule } from "../../semantic/themes/root-rules.ts";
import { governedKind, isCustom, unprefixed } from "../../syntax/values/properties.ts";
import { referencesOf } from "../../syntax/values/references.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation, type Remark, siteOf } from "../detector.ts";
import { spoiltTokens } from "../tokens/removals.ts";
import { grammarOf } from "./grammar.ts";
import { idleTransition } from "./idle-transitions.ts";
import { isFaultyInAnyLibrary } from "./library-objects.ts";
import { hasCrampedSum } from "./math.ts";
import { missingColons } from "./missing-colons.ts";
import { runOn } from "./run-ons.ts";
import { correction } from "./slips.ts";
import { faultOf, hasMisspeltFunction } from "./value-faults.ts";
import { variableFault } from "./variable-faults.ts";

/** Vendors' properties and hacks begin otherwise. CSS Modules and mail programs have these of their own. */
const PROPERTY = /^(?!mso-|supported-color-schemes$|composes$)[a-z][a-z-]*$/;
const COLOR_AROUND_VARIABLE = /^(rgb|hsl|oklch)a?\(\s*var\([^()]*\)[^()]*\)$/;
/** It begins as hex digits do, and is no word. */
const NEARLY_HEX = /^##?(?=[a-f]{0,5}\d)[\da-f]{2}[a-z\d]*$/i;
const BARE_HEX = /^(?=.*\d)[\da-f]{6}$/i;

export default defineDetector({
  name: "dropped-declaration",
  summary: "reports declarations that the browser drops, once their variables are written out in each theme",
  tier: "T1",
  inputs: ["styles", "markup"],
  needsUse: true,
  isLocal: true,
  judge: judgeFile,
  compare: (sides) => spoiltTokens(sides, judgeFile),
});

function* judgeFile(file: SourceFile, analysis: Analysis): Generator<Observation> {
  yield* missingColons(file, analysis);
  const said = new Set<number>();
  for (const block of blocksIn(analysis, file)) {
    for (const declaration of reachingBrowser(block, file, analysis)) {
      const remark = said.has(declaration.start) ? undefined : judge({ file, block, declaration }, analysis);
      if (!remark) continue;
      said.add(declaration.start);
      yield remark;
    }
  }
}

/** A library reads an object its own way, unless it is the `style` of a native element. */
function reachingBrowser(block: Block, { facts, text }: SourceFile, analysis: Analysis): readonly Declaration[] {
  const { kind, written, element, selectors, conditions, declarations } = block;
  if (kind === "descriptors" || kind === "file" || selectors.some((selector) => /^:(export|import)/.test(selector)))
    return [];
  if (conditions.some((condition) => condition.startsWith("@supports"))) return [];
  // Less looks values up in a ruleset, as in a map.
  if (kind === "template" && /^(#|@(?!mixin ))/.test(block.label) && text.includes(`${block.label}[`)) return [];
  if (written === "object" && facts.imports.some(({ specifier }) => specifier === "react-native")) return [];
  const isAsWritten =
    written === undefined ||
    written === "template" ||
    written === "value" ||
    (written === "object" && /^[a-z]/.test(facts.elements[element ?? -1]?.tag ?? ""));
  // `motion.div` and `animated.div` hand a style on, but for their own names, such as `translateY`.
  const hasOwnNames = written === "object" && facts.elements[element ?? -1]?.tag.includes(".") === true;
  const isOwnName = ({ property }: Declaration): boolean =>
    hasOwnNames && /^(translate|scale|rotate|skew|origin)-[xyz]$/.test(property);
  return isAsWritten
    ? declarations.filter((each) => !isOwnName(each))
    : declarations.filter((each) => isFaultyInAnyLibrary(each, grammarOf(analysis)));
}

function judge(placed: Placed, analysis: Analysis): Remark | undefined {
  const { block, declaration } = placed;
  const { property, utility } = declaration;
  if (utility && (!utility.certain || (!utility.arbitrary && !readsTokens(placed, analysis)))) return undefined;
  const isText =
    !utility && (block.written ?? "template") === "template" && (isCustom(property) || PROPERTY.test(property));
  const unended = isText && declaration.value.includes("\n") ? runOn(placed, grammarOf(analysis)) : undefined;
  if (unended) return unended;
  const fault = variableFault(placed, analysis) ?? refusedByStyleObject(placed, analysis);
  if (fault) return { ...siteOf(placed), ...fault, subject: property, verdict: "VIOLATION" };
  if (isCustom(property) || isLone(declaration)) {
    const standsFor =
      utility && property === "--tw-shadow" ? "box-shadow" : isMeantAsColor(placed, analysis) && "color";
    return standsFor ? judgeValue(placed, standsFor, analysis) : undefined;
  }
  if (!PROPERTY.test(property) || hasUnitOfBuild(placed, analysis)) return undefined;
  if (!grammarOf(analysis).hasProperty(property))
    return block.kind === "style" ? judgeProperty(placed, analysis) : undefined;
  const remark = judgeValue(placed, property, analysis) ?? idleTransition(placed, grammarOf(analysis));
  return remark && !isFallback(declaration, block) && !isReset(declaration, block) ? remark : undefined;
}

/** The builds of uni-app and Taro convert their own unit of length. */
function hasUnitOfBuild({ file, declaration }: Placed, analysis: Analysis): boolean {
  return (
    /\d[ru]px\b/.test(declaration.value) &&
    [...entriesOf(analysis, file)[0].libraries()].some((name) => /^@(dcloudio|tarojs)\//.test(name))
  );
}

function isMeantAsColor(placed: Placed, analysis: Analysis): boolean {
  const { property, value } = placed.declaration;
  if (COLOR_AROUND_VARIABLE.test(value) || (NEARLY_HEX.test(value) && isRootRule(analysis, placed))) return true;
  // What the root sets is judged where it is read.
  const isHexLike = NEARLY_HEX.test(value) || (BARE_HEX.test(value) && !isRootRule(analysis, placed));
  return isHexLike && readAsColors(analysis).has(`var(${property})`);
}

/** The values that stand by themselves where a colour does. */
const readAsColors = query((analysis): ReadonlySet<string> => {
  const reads = declarationsOf(analysis, analysis.files, ({ property }) =>
    /^([a-z-]*color|background|fill)$/.test(property),
  );
  return new Set(reads.map(({ declaration }) => declaration.value));
});

/** A string of a script's or an attribute's, whose property is not known. */
function isLone({ property }: Declaration): boolean {
  return property.startsWith("(");
}

/** React assigns each member of `style` to the element's own, whose setters take a value and nothing after it. */
function refusedByStyleObject(
  { file, block, declaration }: Placed,
  analysis: Analysis,
): Pick<Remark, "violation" | "remedy"> | undefined {
  const element = declaration.important && block.written === "object" && file.facts.elements[block.element ?? -1];
  const before = element ? file.text.slice(element.start, declaration.start) : "";
  const isStyle = before.match(/\b(style|css)(?=\s*=\s*\{)/g)?.at(-1) === "style";
  if (!isStyle || !entriesOf(analysis, file)[0].libraries().has("react")) return undefined;
  return {
    violation: `a ${code("style")} object takes no ${code("!important")}, so the browser drops ${code(declaration.property)}`,
    remedy: `take ${code("!important")} away, or move the declaration to a class`,
  };
}

/** Version 3 writes its config into each class. Version 4 keeps its theme in a stylesheet, where only a colour is judged itself. */
function readsTokens({ file, declaration: { property, value } }: Placed, analysis: Analysis): boolean {
  const isBare =
    /^(?=.*[1-9])[\d.]+$|^var\(--(?!tw-)[\w-]+\)$/.test(value) && (governedKind(property) ?? "color") !== "color";
  return isBare || (tailwindVersion(analysis, file) === 3 && /var\(--(?!tw-)/.test(value));
}

/** Whichever of the two a browser takes, it has a value. One with a variable is taken before it is known to be bad. */
function isFallback(declaration: Declaration, { declarations }: Block): boolean {
  // The arms of a condition are no fallbacks of each other.
  const isTwin = ({ property, utility, when }: Declaration): boolean =>
    property === declaration.property && !utility && when === declaration.when;
  const twins = declarations.filter(isTwin);
  return twins.length > 1 && !(twins.at(-1) === declaration && referencesOf(declaration.value).length > 0);
}

/** A `background` further down the rule sets the longhand anyway. */
function isReset({ property, start, important }: Declaration, { declarations }: Block): boolean {
  const isLater = (other: Declaration): boolean =>
    other.property === "background" && other.start > start && !other.when;
  return /^background-(?!blend)/.test(property) && !important && declarations.some(isLater);
}

function judgeProperty(placed: Placed, analysis: Analysis): Remark | undefined {
  const { block, declaration } = placed;
  const { property, value } = declaration;
  // The standard name of a vendor's property, written ahead of its time.
  if (block.declarations.some((each) => each.property !== property && unprefixed(each.property) === property))
    return undefined;
  // React Native has properties of its own.
  if (placed.file.facts.imports.some(({ specifier }) => /^(styled-components|@emotion)\/native$/.test(specifier)))
    return undefined;
  const grammar = grammarOf(analysis);
  const guess = grammar.properties.nearest(property, 2);
  const near = guess && !faultOf(guess.name, value, grammar) ? guess : undefined;
  // In text, what stands before a hole may be the start of a selector. A key of an object is a property.
  if (!near && ((value.includes(HOLE) && block.written !== "object") || value === "")) return undefined;
  // `font-height` is one key from `font-weight`, and is no slip of the keyboard.
  const isOfKnownWords = property.split("-").every((word) => grammar.hasPropertyWord(word));
  const name = { ...siteOf(placed), end: declaration.start + property.length };
  return {
    ...siteOf(placed),
    subject: property,
    verdict: near?.clear ? "VIOLATION" : "NEEDS_REVIEW",
    violation: `${code(block.label)} sets ${code(property)}, which is no CSS property${near?.clear ? "" : " that is known here"}`,
    ...correction(
      name,
      property,
      near && (block.written === "object" || isOfKnownWords) ? { ...near, clear: false } : near,
      "delete the declaration",
    ),
  };
}

/** Mantine's build splits `light-dark()` of any value into two rules. A radius below zero is none, as a dropped one is. */
function isHarmless({ file, block, declaration }: Placed, text: string, analysis: Analysis): boolean {
  // In SVG a bare number is a length.
  const { tag = "" } = file.facts.elements[block.element ?? -1] ?? {};
  if (/^[\d.]+$/.test(text.trim()) && (isInSvg(file.facts, block.element) || tag.endsWith("Icon"))) return true;
  // A token that is `none` turns a border or a fill off, and so does the declaration that it spoils.
  const isTurnedOff = declaration.value.includes("var(") && /(^|\s)none$/.test(text.trim());
  if (isTurnedOff && /^(background(-color)?|outline|border(-(top|right|bottom|left))?)$/.test(declaration.property))
    return true;
  if (declaration.property.endsWith("shadow") && /^none(\s*,\s*none)+$/.test(text.trim())) return true;
  // So does one that is `auto` for a padding.
  if (declaration.value.includes("var(") && text.trim() === "auto" && declaration.property.startsWith("padding"))
    return true;
  if (text.includes("light-dark(")) return entriesOf(analysis, file)[0].libraries().has("postcss-preset-mantine");
  return declaration.property.endsWith("radius") && /^calc\(0 - [\d.]+\w+\)$/.test(text);
}

/** Sass and Less work out a literal `hsl()`, `min()` or `max()` themselves, and need no units for it. */
function asBuilt({ file, declaration }: Placed, text: string): string {
  const isWorkedOut = /hsl|m(in|ax)\(/.test(text) && !isCustom(declaration.property) && programAt(file, declaration);
  if (!isWorkedOut) return text;
  return /\bm(in|ax)\(([^()]*,)?\s*[\d.]+\s*[,)]/.test(text)
    ? HOLE
    : text.replace(/(hsla?\([\d.]+,\s*[\d.]+)%?(,\s*[\d.]+)%?/g, "$1%$2%");
}

/** A script that builds these names may give them all other values, so that the stylesheet's only hold their place. */
function isReplacedByScript(through: Value["through"], { entry }: Environment, analysis: Analysis): boolean {
  return through.length > 0 && through.every(({ name }) => builderOf(analysis, entry, name));
}

/** Another definition takes its place on the root, so nothing reads it. */
function isSuperseded(placed: Placed, environment: Environment, analysis: Analysis): boolean {
  const { declaration } = placed;
  if (!isCustom(declaration.property) || !isRootRule(analysis, placed)) return false;
  const winner = winnerAtRoot(analysis, environment, declaration.property, false);
  return (
    winner?.certain === true &&
    winner.definition.file === placed.file &&
    winner.definition.declaration.start > declaration.start
  );
}

/** A misspelt function or a sum with no spaces drops the declaration whatever its variables hold. */
function misspeltAsWritten({ declaration: { value } }: Placed, property: string, analysis: Analysis): Value {
  const text = value.replace(/var\(--[\w-]+\)/g, "1px");
  const certain = text !== value && (hasCrampedSum(text) || hasMisspeltFunction(property, text, grammarOf(analysis)));
  return { text, certain, through: [] };
}

/** The names that a CSS module gives values with `@value`, for its build to write out. */
const moduleValuesIn = query((_analysis, { facts }: SourceFile): ReadonlySet<string> => {
  const preludes = facts.atRules.flatMap(({ name, prelude }) =>
    name === "value" ? prelude.replace(/[:"'].*/s, "") : [],
  );
  return new Set(preludes.flatMap((names) => names.match(/[\w-]+/g) ?? []));
});

function judgeValue(placed: Placed, property: string, analysis: Analysis): Remark | undefined {
  const { file, declaration } = placed;
  const environments = environmentsAt(analysis, placed);
  const mayVary = /var\(|\ue000/i.test(declaration.value);
  const judged = new Set<string>();
  let asWritten: Value | undefined;
  for (const environment of mayVary ? distinctFor(analysis, placed) : [environments[0]]) {
    const resolved = valueAt(analysis, placed, environment);
    if (!resolved.certain) asWritten ??= misspeltAsWritten(placed, property, analysis);
    const { text, certain, through } = resolved.certain ? resolved : (asWritten ?? resolved);
    if (!certain || judged.has(text) || isHarmless(placed, text, analysis)) continue;
    if (isSuperseded(placed, environment, analysis)) continue;
    judged.add(text);
    const fault = faultOf(property, asBuilt(placed, text.trim()), grammarOf(analysis));
    if (!fault || text.match(/[\w-]+/g)?.some((word) => moduleValuesIn(analysis, file).has(word))) continue;
    const isCertain = fault.certain && !isReplacedByScript(through, environment, analysis);
    const { utility, value } = declaration;
    const spelled = (name: string, own: string): string => (isLone(declaration) ? own : `${name}: ${own}`);
    const written = code(utility?.name ?? spelled(declaration.property, value.includes(HOLE) ? text : value));
    const theme = environment === environments[0] ? "" : ` in ${describeTheme(environment.theme)}`;
    const comesTo =
      utility || (through.length > 0 && !value.includes(HOLE))
        ? ` comes to ${code(spelled(property === "color" ? declaration.property : property, text.trim()))}${theme}, which`
        : "";
    const variable = utility && /^(.*)\[(--[\w-]+)\](!?)$/.exec(utility.name);
    const { typed, near } = variable
      ? { typed: utility.name, near: { name: `${variable[1]}(${variable[2]})${variable[3]}`, clear: true } }
      : (fault.slip ?? {});
    return {
      ...siteOf(placed),
      subject: declaration.property,
      cause: through[0]?.name ?? property,
      tokens: through.map(({ name }) => name),
      verdict: isCertain ? "VIOLATION" : "NEEDS_REVIEW",
      violation: `${written}${comesTo || theme} is not valid CSS${fault.certain ? ", so the browser drops it" : " as far as is known here"}`,
      ...correction(siteOf(placed), typed ?? "", near, fault.remedy),
    };
  }
  return undefined;
}
