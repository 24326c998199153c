import { append, groupBy } from "../../model/collections.ts";
import { type Block, type ClassName, MIXIN, OWN_CLASS } from "../../model/facts.ts";
import { isVariable } from "../../syntax/values/properties.ts";
import { type Alternative, alternativesOf, type Compound } from "../../syntax/values/selector.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { type VariableRule, variableRulesIn } from "../bindings/variable-rules.ts";
import { isUtilityVariable } from "../tailwind/variables.ts";
import { namesScheme, themeNameOf } from "./names.ts";

/** What the rules that set custom properties under one class or attribute show of it. */
interface Candidate {
  readonly names: Set<string>;
  /** A selector puts it on `html`, `body` or `:root`. */
  isOnRoot: boolean;
  /** Its rules set more than variables and the page's colours. */
  stylesComponent: boolean;
  /** Some selector has it outermost, and not only inside another class. */
  isOutermost: boolean;
}

const PAGE_PROPERTY = /^(color|background(-color)?|color-scheme|accent-color|font-family)$/;
/** A rule with no other sign of being a theme must give this many of the root's tokens another value. */
const FEWEST_REDEFINED = 2;
/** More than the variant of a component sets. */
const FEWEST_IN_SKIN = 30;

const SWITCHER =
  /(documentElement|document\.body|querySelector\(.html.\))[?!]?\.(classList|className|dataset|setAttribute)|\b(classList|dataset)\b[^{}]{0,80}\} = (window\.)?document\.|<(\w*Theme\w*Provider|ModeWatcher)\b|\buse(Dark|ColorMode)\(/;
const NAME_OF_ROOT = /\b\w+(?=(: \w+)? = (window\.)?document\.documentElement)/g;
/** A name whose classes or attributes are written, or that is handed to a function. */
const MARKED = /\b\w+(?=[?!]?\.(classList|className|dataset|(set|toggle)Attribute)\b)|(?<=\w\()\w+(?=[,)])/g;

/** Whether a script sets a class or an attribute of the root, itself or through a library that does. */
export function marksRoot(text: string): boolean {
  const names = new Set(text.includes("documentElement") ? text.match(NAME_OF_ROOT) : []);
  return SWITCHER.test(text) || (names.size > 0 && text.match(MARKED)?.some((name) => names.has(name)) === true);
}

/** What a condition tests, and not what it compares that with. */
const NAMES_THEME = /^[^=]*(dark|light|night|theme|mode|scheme)/i;

export function isRoot({ tag, keys }: Compound): boolean {
  return tag === "html" || tag === "body" || keys.includes(":root");
}

/** The classes and attributes of a compound. `:root` and `:host` say only where they stand. */
export function marksOf({ keys }: Compound): string[] {
  return keys.filter((key) => key !== ":root" && key !== ":host");
}

/** Whether a compound could select the root element, given the right classes and attributes. */
export function mayBeRoot(compound: Compound): boolean {
  const { tag, states, pseudoElement, combinator } = compound;
  if (states.length > 0 || pseudoElement || combinator === "+" || combinator === "~") return false;
  return isRoot(compound) || (tag === undefined && marksOf(compound).length > 0);
}

/** The ways in which a block may select the page's root. A scoped class is renamed, and only its own component has it. */
export function alternativesOnPage({ kind, scoped, selectors }: Block): Alternative[] {
  if (kind !== "style") return [];
  return selectors.flatMap((selector) =>
    alternativesOf(selector).filter(
      ({ compounds }) => !scoped || selector.includes(":global") || compounds.some(isOutside),
    ),
  );
}

function isOutside(compound: Compound): boolean {
  return isRoot(compound) || !compound.keys.some((key) => key.startsWith("."));
}

/** The keys that markup gives `html` and `body`, and those that it gives any other element. */
export const keysInMarkup = query(({ files }: Analysis) => {
  const [onRoot, onOthers] = [new Set<string>(), new Set<string>()];
  for (const { role, facts } of files) {
    for (const { tag, classes, attributes } of role === "test" ? [] : facts.elements) {
      const isTop = /^(html|body)$/i.test(tag);
      for (const name of classes) (isTop ? onRoot : onOthers).add(`.${name}`);
      if (attributes.id && !isTop) onOthers.add(`#${attributes.id}`);
      if (isTop) for (const [name, value] of Object.entries(attributes)) onRoot.add(`[${name}=${value}]`);
    }
  }
  return { onRoot, onOthers };
});

/** The files that switch a theme for a whole page: on the root, or by a class that a wrapper has only at times. */
export const switchersIn = query(({ files }: Analysis): readonly SourceFile[] => {
  const darkClassesIn = ({ facts }: SourceFile): ClassName[] =>
    facts.classLists.flatMap(({ classes }) => classes.filter(({ name }) => name === "dark"));
  // Where the class also marks dark sections, a bar may have it at times for a reason of its own.
  const hasSections = files.some((file) => darkClassesIn(file).some(({ when }) => !when));
  const wraps = (file: SourceFile): boolean =>
    darkClassesIn(file).some(({ when }) => when?.some(({ test }) => !hasSections || NAMES_THEME.test(test)));
  const mayWrap = files.some(hasDarkVariant);
  return files.filter(
    (file) =>
      isProduct(file) &&
      file.format.reader !== "styles" &&
      /dark|theme|ModeWatcher|ColorMode/i.test(file.text) &&
      (marksRoot(file.text) || (mayWrap && wraps(file))),
  );
});

function hasDarkVariant({ facts }: SourceFile): boolean {
  return facts.classLists.some(({ classes }) => classes.some(({ name }) => name.startsWith("dark:")));
}

/** Tailwind and PostCSS's plugins write these on whatever needs them. */
export function isHelper(name: string): boolean {
  return isUtilityVariable(name) || name.startsWith("--csstools-");
}

function gather(analysis: Analysis): { rootNames: Set<string>; candidates: Map<string, Candidate> } {
  const rootNames = new Set<string>();
  const candidates = new Map<string, Candidate>();
  const note = ({ block, variables }: VariableRule): void => {
    const names = variables.map(({ declaration }) => declaration.property).filter((name) => !isHelper(name));
    if (block.kind === "theme") for (const name of names) rootNames.add(name);
    for (const { compounds } of alternativesOnPage(block)) {
      if (!compounds.every(mayBeRoot)) continue;
      if (compounds.every((compound) => marksOf(compound).length === 0)) for (const name of names) rootNames.add(name);
      for (const compound of compounds) {
        for (const key of marksOf(compound)) {
          const candidate = candidates.get(key) ?? {
            names: new Set(),
            isOnRoot: false,
            stylesComponent: false,
            isOutermost: false,
          };
          candidates.set(key, candidate);
          // In `.dark .card`, the variables are the card's and say nothing of `.dark`.
          if (compounds.length > 1 && compound !== compounds.at(-1) && !isRoot(compound)) continue;
          for (const name of names) candidate.names.add(name);
          candidate.isOnRoot ||= isRoot(compound);
          candidate.isOutermost ||= compounds.every((each) => each === compound || marksOf(each).length === 0);
          candidate.stylesComponent ||= block.declarations.some(({ property }) => stylesComponent(property));
        }
      }
    }
  };
  for (const file of analysis.files)
    if (file.role !== "test" && file.facts.blocks.length > 0) variableRulesIn(analysis, file).forEach(note);
  return { rootNames, candidates };
}

/** What the bare root takes on with `@extend` holds in every theme, and switches none. */
const extendedByRoot = query(({ files }: Analysis): ReadonlySet<string> => {
  const blocks = files.flatMap(({ text, facts }) => (text.includes("@extend") ? facts.blocks : []));
  const onRoot = blocks.filter(({ selectors }) => selectors.some((selector) => /^(html|body|:root)$/.test(selector)));
  return new Set(
    onRoot.flatMap(({ declarations }) =>
      declarations.flatMap(({ property, value }) => (property === MIXIN ? value : [])),
    ),
  );
});

function stylesComponent(property: string): boolean {
  return !isVariable(property) && property !== MIXIN && !PAGE_PROPERTY.test(property);
}

/**
 * The classes and attributes that switch a theme by setting its variables, each with the theme's name. A name alone
 * is no evidence: `.theme-toggle` is a button. A theme gives other values to what the root or another theme defines.
 */
const definingSwitches = query((analysis: Analysis): ReadonlyMap<string, string> => {
  const { rootNames, candidates } = gather(analysis);
  const { onRoot, onOthers } = keysInMarkup(analysis);
  const isPlaced = (key: string): boolean =>
    candidates.get(key)?.isOnRoot === true || onRoot.has(key) || themeNameOf(key).isMarked || namesScheme(key);
  const placedKeys = new Map<string, string[]>();
  for (const [key, { names }] of candidates) if (isPlaced(key)) for (const name of names) append(placedKeys, name, key);
  const palettes = [...candidates.values()].filter(({ names }) => names.size >= FEWEST_IN_SKIN);
  const settings = groupBy(
    palettes.flatMap(({ names }) => [...names]),
    String,
  );
  // With no tokens on the root, classes that each set the same long list are the themes.
  const isOneOfSkins = (names: ReadonlySet<string>): boolean =>
    names.size >= FEWEST_IN_SKIN &&
    [...names].filter((name) => (settings.get(name)?.length ?? 0) > 1).length * 2 >= names.size;
  const isSwitch = (key: string, { names, isOnRoot, stylesComponent, isOutermost }: Candidate): boolean => {
    if (names.size === 0 || key.startsWith(OWN_CLASS) || key.startsWith(":")) return false;
    if (namesScheme(key) || onRoot.has(key)) return true;
    if (extendedByRoot(analysis).has(key) && !themeNameOf(key).isMarked) return false;
    const redefined = [...names].filter((name) => rootNames.has(name)).length;
    if (!isPlaced(key)) {
      const isPage = !stylesComponent && !onOthers.has(key);
      return isPage && ((redefined >= FEWEST_REDEFINED && redefined * 2 >= rootNames.size) || isOneOfSkins(names));
    }
    // A class that styles or scopes a part of the page, and changes no token of the root, is a component's.
    const isPart = stylesComponent || onOthers.has(key) || !isOutermost;
    if (!isOnRoot && redefined === 0 && isPart && !isOneOfSkins(names)) return false;
    const shared = [...names].filter((name) => rootNames.has(name) || (placedKeys.get(name)?.length ?? 0) > 1);
    return shared.length * 2 >= names.size || (themeNameOf(key).isMarked && !stylesComponent);
  };
  return new Map(
    [...candidates].flatMap(([key, candidate]) => (isSwitch(key, candidate) ? [[key, themeNameOf(key).name]] : [])),
  );
});

/**
 * The theme that a class or an attribute switches on. It is empty for one that any theme has, as `[data-theme]`,
 * and undefined for a key that is no switch.
 */
export const switchOf = query((analysis: Analysis, key: string): string | undefined => {
  const defining = definingSwitches(analysis).get(key);
  if (defining !== undefined || !namesScheme(key)) return defining;
  // With no variables of its own, `.dark` is as likely a dark section of a page, if markup uses it so.
  const { onRoot, onOthers } = keysInMarkup(analysis);
  const isSection = onOthers.has(key) && !onRoot.has(key);
  const isSwitched = (): boolean => switchersIn(analysis).length > 0 && analysis.files.some(hasDarkVariant);
  return isSection && !(key === ".dark" && isSwitched()) ? undefined : themeNameOf(key).name;
});
