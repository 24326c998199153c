import { groupBy, memoize } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import { query } from "../../semantic/analysis.ts";
import { wordsIn } from "../../semantic/elements/unwritten.ts";
import type { Setup } from "../../semantic/tailwind/setups.ts";
import { withStep } from "../../semantic/tailwind/spelling.ts";
import { MARKER } from "../../semantic/tailwind/suppliers.ts";
import { deprecatedNames } from "../../semantic/tokens/deprecation.ts";
import { parseClassName, withBase } from "../../syntax/utilities/class-name.ts";
import { Speller, type Suggestion } from "../../syntax/values/spelling.ts";
import { type Diagnosis, nearestSize, nearestStep, trimmingFault } from "./diagnoses.ts";
import { grammarOf } from "./grammar.ts";
import { neighboursUnder } from "./neighbours.ts";
import { declarationsSpeltBy, rewordingOf, utilityFor, variantRewordingsOf } from "./rewordings.ts";

/** Why a class that makes no CSS is taken to be meant as a utility. */
export interface Shape extends Diagnosis {
  /** `slip`: one step from a class that compiles. `sure`: no name that a project would choose. `likely`: it may be a hook. */
  readonly evidence: "slip" | "sure" | "likely";
  /** It says in other words what a utility does, or misspells one, so it is no hook where every stylesheet was read. */
  readonly isNoHook?: boolean;
}

/** What begins as a number does, or a size such as `md`. */
const SCALE_STEP = /^(-?[\d.][\w./%]*|x*[sl]|sm|md|lg|base)$/;

/** After these, any word is most likely meant as a colour. */
const FOR_COLOR = /^(bg|text|border|ring)$/;
/** Brackets, and the hues that version 2 has only on request. */
const SINCE_VERSION_3 = /\[|-(slate|zinc|neutral|stone|orange|amber|lime|emerald|teal|cyan|sky|violet|fuchsia|rose)-/;

const LONGEST_PAIR = 80;

/** `pointer-events` of `pointer-events-none`. */
function stemOf(name: string): string {
  return name.slice(0, Math.max(0, name.lastIndexOf("-")));
}

/** `min-h-screen` is one key from `min-w-screen`, and `prose-xl` from `prose-xs`, and neither mends the other. */
function isOtherSideOrSize(typed: string, meant: string): boolean {
  const [before, after] = [typed.split("-"), meant.split("-")];
  return after.some((word, at) => word.length <= 2 && word.length === before[at]?.length && word !== before[at]);
}

const vocabularyOf = query((analysis, { utilities }: Setup) => {
  const { staticNames, roots } = utilities.compiler;
  const families = groupBy([...staticNames, ...roots], (name) => name.split("-")[0]);
  return {
    families,
    stems: new Set(staticNames.map(stemOf)),
    endings: new Set(staticNames.map((name) => name.split("-").at(-1))),
    statics: new Speller(staticNames),
    variants: new Speller(utilities.compiler.variantNames().filter((name) => /\w/.test(name))),
    steps: memoize(
      (root: string) => new Speller(utilities.stepsOf(root).filter((step) => !deprecatedNames(analysis).has(step))),
    ),
    /** The first words of the colours that it takes, if it takes colours. */
    hues: memoize((root: string) => {
      const steps = utilities.stepsOf(root);
      return new Set(steps.includes("transparent") ? steps.map((step) => step.split("-")[0]) : []);
    }),
  };
});

/** A variant with a space after it, or a declaration whose property is also a utility's root. */
function cutAtColon(word: string, { utilities }: Setup): Shape | undefined {
  const shape = { why: "nothing follows its colon", evidence: "sure" } as const;
  if (utilities.hasVariants([word])) return { ...shape, remedy: "take away the space after it" };
  const remedy = `write a utility in its place, or move the declaration to ${code("style")}`;
  return utilities.compiler.roots.has(word) ? { ...shape, remedy } : undefined;
}

/** Two classes with no space between them. The first has a dash, since `gridcol-2` may be a name of its own. */
function runTogether(name: string, { utilities }: Setup): Shape | undefined {
  const [cut, other] = [...name.slice(0, LONGEST_PAIR).matchAll(/(?<=-.*[a-z\d\]])(?=[a-z]{2}|[mpwhz]-)/g)].filter(
    ({ index }) => [name.slice(0, index), name.slice(index)].every((part) => utilities.makesCss(part)),
  );
  if (!cut) return undefined;
  const near = { name: `${name.slice(0, cut.index)} ${name.slice(cut.index)}`, clear: !other };
  return { why: "it is two classes with no space between them", evidence: "sure", near };
}

export const shapesUnder = query((analysis, setup: Setup) =>
  memoize((name: string): Shape | undefined => {
    const { utilities } = setup;
    const { version, prefix } = utilities.compiler;
    const { variants, base, modifier, negative, important } = parseClassName(name);
    const bare = utilities.unprefixed(base);
    const [, cut] = /^([a-z][a-z\d-]*):$/.exec(name) ?? [];
    if (cut) return cutAtColon(cut, setup);
    const dashed = name.replace(/:(?=[^:]+$)/, "-");
    if (!utilities.hasVariants(variants) && !utilities.makesCss(utilities.classOf(bare)) && utilities.makesCss(dashed))
      return { why: `a step follows a ${code("-")}`, evidence: "slip", near: { name: dashed, clear: true } };
    if (MARKER.test(bare) || !/^[a-z[]/.test(bare)) return undefined;
    const vocabulary = vocabularyOf(analysis, setup);
    const compiling = (candidate: string, clear: boolean): Suggestion | undefined =>
      candidate !== name && utilities.makesCss(candidate) && !(setup.isVersion2 && SINCE_VERSION_3.test(candidate))
        ? { name: candidate, clear }
        : undefined;
    const rebased = (near: Suggestion | undefined, spell: (word: string) => string): Suggestion | undefined =>
      near &&
      compiling(
        withBase(name, utilities.baseOf(spell(near.name))),
        near.clear && !isOtherSideOrSize(bare, spell(near.name)),
      );

    if (/\[[^\]]*$/.test(bare) && utilities.split(name))
      return {
        why: "it ends inside its brackets",
        evidence: "sure",
        remedy: `close them, and write ${code("_")} for each space in them`,
      };

    const prefixed =
      prefix === "" ? undefined : compiling(version === 4 ? prefix + name : withBase(name, prefix + base), true);
    if (prefixed)
      return {
        why: `it lacks the prefix ${code(prefix)}`,
        evidence: name.includes("-") ? "sure" : "likely",
        near: prefixed,
      };

    const joined = runTogether(name, setup);
    if (joined) return joined;
    const own = version === 4 && prefix !== "" ? variants.slice(1) : variants;
    const stranger = own.find((variant) => !utilities.hasVariants([variant]));
    if (stranger !== undefined) {
      if (!utilities.makesCss(utilities.classOf(bare))) return undefined;
      const guess = vocabulary.variants.nearest(stranger, 2);
      // `xs` is a breakpoint that the theme lacks, and `@xs` asks for a container.
      const near =
        guess && guess.name !== `@${stranger}`
          ? compiling(
              name.replace(`${stranger}:`, `${guess.name}:`),
              guess.clear && stranger.length > 3 && !guess.name.startsWith("@"),
            )
          : undefined;
      const reworded = variantRewordingsOf(stranger).map((each) =>
        compiling(
          name.replace(`${stranger}:`, () => `${each}:`),
          false,
        ),
      );
      const why = `there is no variant ${code(stranger)}`;
      return near?.clear
        ? { why, evidence: "slip", near }
        : { why, evidence: "sure", near: reworded.find(Boolean) ?? near };
    }
    const plain = utilities.classOf(bare);
    if (utilities.makesCss(plain)) return { ...trimmingFault(name, plain, setup), evidence: "sure" };

    // Before plain words, as in `focus-ring` or `active-list-item`, it is as likely a name of its own.
    const after = name.slice(name.indexOf("-") + 1);
    const takesStep = after.includes("-") && !utilities.compiler.staticNames.includes(after);
    const varied = takesStep && /^[a-z\d]+-/.test(name) ? compiling(name.replace("-", ":"), true) : undefined;
    if (varied && !utilities.split(name))
      return { why: `a variant ends in ${code(":")}`, evidence: "slip", near: varied };

    const isDressed = own.length > 0 || negative || important || /[[(]/.test(bare) || /^\d+$/.test(modifier ?? "");
    if (prefix !== "" && !name.includes(prefix)) return undefined;
    const { root, step = "" } = utilities.split(name) ?? {};
    if (root !== undefined && step === "")
      return { why: "nothing follows its dash", evidence: "sure", remedy: "add a step, or delete the class" };
    if (root !== undefined && utilities.compiler.paletteSteps.has(step) && vocabulary.hues(root).size > 0)
      return {
        why: `the theme leaves out Tailwind's ${code(step)}`,
        evidence: "sure",
        remedy: `use one of the theme's colours, or add ${code(step)} to it in ${code((setup.config ?? setup.file).path)}`,
      };
    const isWord = !bare.includes("-");
    const ofStep = (of: string): (Suggestion | undefined)[] => [
      // A shade is more often cut short than mistaken.
      /[a-z]-[1-9]0$/.test(step) ? rebased({ name: `${bare}0`, clear: false }, String) : undefined,
      // A colour that is called `border-focus` is `border-border-focus` as a class.
      rebased({ name: bare, clear: false }, (each) => `${of}-${each}`),
      rebased(
        /^[\d.]+$/.test(step)
          ? nearestStep(of, Number(step), setup)
          : (nearestSize(of, step, setup) ?? vocabulary.steps(of).nearest(step, 2)),
        (each) => (each ? `${of}-${each}` : of),
      ),
    ];
    // `text-gray` is two edits from `text-wrap`, which is half of its step.
    const reach = isWord || (root !== undefined && step.length < 6) ? 1 : 2;
    const fixed = isWord && bare.length < 5 ? undefined : rebased(vocabulary.statics.nearest(bare, reach), String);
    // `text-light` is as near to `font-light` in meaning as to `text-right` in letters.
    const rival =
      root !== undefined && (fixed?.clear || (root === "text" && /^[a-z]+$/.test(step)))
        ? ["font", ...(fixed?.clear ? utilities.compiler.roots : [])].find((each) =>
            utilities.stepsOf(each).includes(step),
          )
        : undefined;
    const [neighbour, another] = isWord && !isDressed ? [] : neighboursUnder(analysis, setup)(bare);
    // A number that is one key from another is no slip for it.
    const beside =
      neighbour && !/(^|-)[\d.]+$/.test(step) ? rebased({ name: neighbour, clear: !another }, String) : undefined;
    const guesses = [
      ...(root === undefined ? [] : ofStep(root)),
      rival ? rebased({ name: step, clear: false }, (each) => `${rival}-${each}`) : fixed,
      rebased({ name: bare.replace(/[^\w.-]+|(?<=-)-+/g, "").replace(/(?<=[a-z])(?=\d+$)/, "-"), clear: true }, String),
      beside,
    ];
    // Another first letter makes another word: `bg-hover` is a colour that the theme lacks, and no slip for `bg-cover`.
    const isOtherWord = ({ name: meant }: Suggestion): boolean =>
      FOR_COLOR.test(root ?? "") &&
      /^[a-z]{2}/.test(step) &&
      withStep(setup, name, (utilities.split(meant)?.step[0] ?? "") + step.slice(1)) === meant;
    const likely = guesses.filter((each) => each && !isOtherWord(each));
    const near = likely.find((each) => each?.clear) ?? likely[0];
    // `order-list` is one key from `order-last`, and is made of words that the project has.
    const hasOwnWord = (meant: string): boolean =>
      bare.split("-").some((word) => !meant.split("-").includes(word) && wordsIn(analysis).has(word));
    // A short word is one edit from many, and a plural is a name of its own.
    const isSlip =
      (near?.clear === true || (near !== undefined && root === undefined && bare.length > 10)) &&
      near !== undefined &&
      (root === undefined ? bare.length > 6 : step.length > 3 || (step.length === 3 && root.includes("-"))) &&
      !/^s?$/.test(bare.replace(parseClassName(near.name).base, "")) &&
      // So is a utility with a word before it, as another framework's `d-table-cell` is.
      !bare.endsWith(`-${parseClassName(near.name).base}`) &&
      // Or with a short first word of its own, as a widget's `ql-underline` has.
      !(
        root === undefined &&
        /^[a-z]{2}-/.test(bare) &&
        ![...bare.slice(0, 2)].some((letter) => parseClassName(near.name).base.slice(0, 2).includes(letter))
      ) &&
      !(isWord && near.name.includes(`${bare}s`)) &&
      !(!isWord && !isDressed && near.name.length === name.length && hasOwnWord(near.name)) &&
      // A `resizer` is a thing that has a name.
      !(isWord && bare.endsWith("er") && bare.startsWith(parseClassName(near.name).base));
    const why =
      root === undefined ? "Tailwind has no such utility" : `the theme has no ${code(step)} for ${code(`${root}-`)}`;
    // `w-70%` is one edit from `w-70`, which is another length.
    const wording = near?.clear && !/\d(%|px|r?em|v[hw])$/.test(bare) ? undefined : rewordingOf(bare, setup);
    const reworded = wording === undefined ? undefined : rebased({ name: wording, clear: false }, String);
    if (isSlip) return { why, evidence: "slip", near: reworded ?? near };
    // `min-h-auto` is one edit from `max-h-auto`, and does the opposite.
    const isOfRoot = root === undefined || rival !== undefined || near?.name.includes(root) === true;
    const unsure = reworded ?? (near && isOfRoot ? { ...near, clear: false } : undefined);
    if (version === 4 && /-opacity-\d+$/.test(bare))
      return {
        why: `version 4 writes opacity after the colour, as in ${code(`bg-black/${bare.replace(/.*-/, "")}`)}`,
        evidence: "sure",
        remedy: `add ${code(`/${bare.replace(/.*-/, "")}`)} to the class that sets the colour, and delete this one`,
      };
    if (root !== undefined) {
      const hues = vocabulary.hues(root);
      const isColor = hues.size > 0 && (hues.has(step.split("-")[0]) || /-\d{2,3}$/.test(step) || FOR_COLOR.test(root));
      const remedy =
        isColor && !unsure && /^[a-z][\w-]*$/.test(step) && !/-\d?(x+[sl]|sm|md|lg)$/.test(step)
          ? `use a class that exists, or add the colour ${code(step)} to the theme in ${code((setup.config ?? setup.file).path)}`
          : undefined;
      // Two words such as `max-w` or `grid-cols` begin no name that a project would choose.
      const isOwnPhrase = root.includes("-");
      if (isDressed || isColor || isOwnPhrase || SCALE_STEP.test(step))
        return { why, evidence: "sure", near: unsure, remedy };
    } else if (isDressed) return { why, evidence: "sure", near: unsure };
    if (beside && neighbour) {
      // It keeps the name of a colour that no hook has, such as `gray-400` or `panelLight`.
      const kept = utilities.split(beside.name)?.step ?? "";
      if (/^[a-z]+(-\d\d+|[A-Z]\w+)$/.test(kept) && bare.endsWith(kept)) return { why, evidence: "slip", near: beside };
      if (!hasOwnWord(neighbour)) return { why, evidence: "likely", near: { ...beside, clear: false }, isNoHook: true };
    }
    // `p3` may name a paragraph, and among utilities it lacks its dash.
    if (isWord && /^[a-z]+\d+$/.test(bare) && near?.clear && !/^h[1-6]$/.test(bare))
      return { why: "Tailwind has no such utility", evidence: "likely", near: unsure };
    const [family, ...rest] = bare.split("-");
    // Two words that only one group of utilities begins with are no name that a project would choose.
    if (rest.length > 1 && vocabulary.stems.has(stemOf(bare)) && vocabulary.endings.has(rest.at(-1)))
      return { why: "Tailwind has no such utility", evidence: "sure", near: unsure };
    const isOfItsWords = rest.length === 1 && vocabulary.families.has(family) && vocabulary.endings.has(rest[0]);
    // `ga-1` takes a step of the scale, and lacks a letter of its root.
    const isCutShort =
      rest.length === 1 && /^[\d.]+$/.test(rest[0] ?? "") && near?.name.startsWith(family ?? "") === true;
    const grammar = grammarOf(analysis);
    const meant = utilityFor(declarationsSpeltBy(grammar, bare, vocabulary.families.has(family)), setup);
    // After `color` or `background`, a word of the theme is as likely the name of a thing.
    const isParaphrase =
      meant !== undefined ||
      (reworded !== undefined &&
        root === undefined &&
        grammar.hasProperty(stemOf(bare)) &&
        !/^(color|background)/.test(bare));
    const likeliest = meant === undefined ? unsure : rebased({ name: meant, clear: false }, String);
    return isOfItsWords || isParaphrase || ((reworded || isCutShort) && root === undefined)
      ? { why: "Tailwind has no such utility", evidence: "likely", near: likeliest, isNoHook: isParaphrase }
      : undefined;
  }),
);
