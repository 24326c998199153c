import { memoize } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import { query } from "../../semantic/analysis.ts";
import type { Setup } from "../../semantic/tailwind/setups.ts";
import { MARKER } from "../../semantic/tailwind/suppliers.ts";
import { parseClassName, withBase } from "../../syntax/utilities/class-name.ts";
import { type Diagnosis, nearestSize, trimmingFault } from "./diagnoses.ts";
import { grammarOf } from "./grammar.ts";
import { declarationsSpeltBy, utilityFor, utilityWithValue, variantRewordingsOf } from "./rewordings.ts";
import { guessesFor, hasOwnWord, hasSameStep, respellerOf } from "./spelling-guesses.ts";
import { FOR_COLOR, stemOf, vocabularyOf } from "./vocabulary.ts";

/** Why a class that makes no CSS is taken to be meant as a utility. */
export interface Shape extends Diagnosis {
  /** `slip`: one step from a class that compiles. `sure`: no name that a project would choose. `likely`: it may be a hook. */
  readonly evidence: "slip" | "sure" | "likely";
  /** It says in other words what a utility does, or misspells one, so it is no hook where every stylesheet was read. */
  readonly isNoHook?: boolean;
}

/** A number, with a unit or a stray letter, a fraction, or a size such as `md` or `2xl`. */
const SCALE_STEP = /^(-?[\d.][\d./]*([a-z%]|px|r?em|[dsl]?v[hw])?|\d*(x*[sl]|sm|md|lg)|base)$/;

const LONGEST_PAIR = 80;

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
    const { compiling, rebased } = respellerOf(name, setup);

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
      const guess =
        nearestSize(stranger, (each) => utilities.hasVariants([each])) ??
        vocabulary.variants(stranger.startsWith("@")).nearest(stranger, 2);
      const near = guess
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
    const why =
      root === undefined ? "Tailwind has no such utility" : `the theme has no ${code(step)} for ${code(`${root}-`)}`;
    const { slip, near, unsure, reworded, beside, mistyped } = guessesFor(analysis, setup, name, isDressed);
    if (slip) return { why, evidence: "slip", near: slip };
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
    if (beside && hasSameStep(name, beside.name)) return { why, evidence: "slip", near: beside };
    if (beside && !hasOwnWord(analysis, name, beside.name))
      return { why, evidence: "likely", near: { ...beside, clear: false }, isNoHook: true };
    if (isWord && bare.length > 3 && mistyped) return { why, evidence: "likely", near: mistyped };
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
    const meant =
      utilityWithValue(bare, setup) ??
      utilityFor(declarationsSpeltBy(grammar, bare, vocabulary.families.has(family)), setup);
    // After `color` or `background`, a word of the theme is as likely the name of a thing.
    const isParaphrase =
      meant !== undefined ||
      (reworded !== undefined && grammar.hasProperty(stemOf(bare)) && !/^(color|background)/.test(bare));
    const likeliest = meant === undefined ? unsure : rebased({ name: meant, clear: false }, String);
    return isOfItsWords || isParaphrase || ((reworded || isCutShort) && root === undefined)
      ? { why: "Tailwind has no such utility", evidence: "likely", near: likeliest, isNoHook: isParaphrase }
      : undefined;
  }),
);
