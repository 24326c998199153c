import type { Analysis } from "../../semantic/analysis.ts";
import { wordsIn } from "../../semantic/elements/unwritten.ts";
import type { Setup } from "../../semantic/tailwind/setups.ts";
import { withStep } from "../../semantic/tailwind/spelling.ts";
import { parseClassName, withBase } from "../../syntax/utilities/class-name.ts";
import type { Suggestion } from "../../syntax/values/spelling.ts";
import { nearestSize, nearestStep } from "./diagnoses.ts";
import { grammarOf } from "./grammar.ts";
import { neighboursUnder } from "./neighbours.ts";
import { rewordingOf } from "./rewordings.ts";
import { FOR_COLOR, vocabularyOf } from "./vocabulary.ts";

/** What may have been meant by a class that makes no CSS. Each is a class that compiles. */
interface Guesses {
  /** The likeliest spelling. */
  readonly near: Suggestion | undefined;
  /** What to offer where the class is a plain slip, and where it is not. */
  readonly slip: Suggestion | undefined;
  readonly unsure: Suggestion | undefined;
  /** The same in Tailwind's words. */
  readonly reworded: Suggestion | undefined;
  /** One key away. */
  readonly beside: Suggestion | undefined;
  /** A utility of one word, with a letter inside it left out, doubled or out of order. */
  readonly mistyped: Suggestion | undefined;
}

interface Respeller {
  compiling(candidate: string, clear: boolean): Suggestion | undefined;
  /** The class with another utility, and its own variants, prefix and marks. */
  rebased(near: Suggestion | undefined, spell: (word: string) => string): Suggestion | undefined;
}

/** Brackets, and the hues that version 2 has only on request. */
const SINCE_VERSION_3 = /\[|-(slate|zinc|neutral|stone|orange|amber|lime|emerald|teal|cyan|sky|violet|fuchsia|rose)-/;

/** `min-h-screen` is one key from `min-w-screen`, and `prose-xl` from `prose-xs`, and neither mends the other. */
function isOtherSideOrSize(typed: string, meant: string): boolean {
  const [before, after] = [typed.split("-"), meant.split("-")];
  const areAlike = (a: string, b = ""): boolean =>
    (a.length <= 2 && a.length === b.length) || [a, b].every((word) => /^\d*x[sl]$/.test(word));
  return after.some((word, at) => word !== before[at] && areAlike(word, before[at]));
}

/** Makes suggestions for a class, and drops those that do not compile. */
export function respellerOf(name: string, { utilities, isVersion2 }: Setup): Respeller {
  const bare = utilities.unprefixed(parseClassName(name).base);
  const compiling: Respeller["compiling"] = (candidate, clear) =>
    candidate !== name && utilities.makesCss(candidate) && !(isVersion2 && SINCE_VERSION_3.test(candidate))
      ? { name: candidate, clear }
      : undefined;
  const rebased: Respeller["rebased"] = (near, spell) =>
    near &&
    compiling(
      withBase(name, utilities.baseOf(spell(near.name))),
      near.clear && !isOtherSideOrSize(bare, spell(near.name)),
    );
  return { compiling, rebased };
}

/** `order-list` is one key from `order-last`, and is made of words that the project has. */
export function hasOwnWord(analysis: Analysis, name: string, meant: string): boolean {
  return name.split("-").some((word) => !meant.split("-").includes(word) && wordsIn(analysis).has(word));
}

/** Letters that are left out, doubled or out of order. Any other edit of a short word as a rule makes another word. */
function isMistyping(typed: string, meant: string): boolean {
  const lettersOf = (word: string): string => [...new Set(word)].sort().join("");
  return lettersOf(typed) === lettersOf(meant) || (typed.length < meant.length && meant.length > 2);
}

/** Whether a name that is one key from a utility is as likely a name of its own: `no-border`, `order-card`, `star-1`, `list-items`. */
function mayBeOwnName(analysis: Analysis, { utilities }: Setup, bare: string, meant: string): boolean {
  const [[typedWord = ""], [meantWord = ""]] = [bare.split("-"), meant.split("-")];
  if (bare.replaceAll("-", "") === meant.replaceAll("-", "")) return false;
  if (typedWord === meantWord) {
    const [made] = utilities.compile(utilities.classOf(meant)).rules;
    return bare === `${meant}s` && made?.declarations[0]?.property === "display";
  }
  if (hasSameStep(bare, meant)) return false;
  const isNumbered = /^[a-z]{4}-\d\d?$/.test(bare) && bare.length !== meant.length;
  const isWord = utilities.compiler.roots.has(typedWord) || wordsIn(analysis).has(typedWord);
  return isNumbered || isWord || !isMistyping(typedWord, meantWord);
}

/** Both end in words that no hook has, such as `gray-400`, `panelLight` or `span-2`. */
export function hasSameStep(name: string, meant: string): boolean {
  const ending = /-[a-z]+(-\d+|[A-Z]\w+)$/.exec(meant)?.[0];
  return ending !== undefined && name.endsWith(ending);
}

function neighbourOf(analysis: Analysis, setup: Setup, name: string, isDressed: boolean): Suggestion | undefined {
  const { utilities } = setup;
  const bare = utilities.unprefixed(parseClassName(name).base);
  // A number is no slip for another.
  if (/(^|-)[\d.]+$/.test(utilities.split(name)?.step ?? "")) return undefined;
  const [first, other] = neighboursUnder(
    analysis,
    setup,
  )(bare).filter((meant) => isDressed || !mayBeOwnName(analysis, setup, bare, meant));
  return first === undefined ? undefined : respellerOf(name, setup).rebased({ name: first, clear: !other }, String);
}

/** A short word is one edit from many, and a plural is a name of its own. */
function isSlipFor(near: Suggestion, name: string, { utilities }: Setup): boolean {
  const [bare, meant] = [utilities.unprefixed(parseClassName(name).base), parseClassName(near.name).base];
  const { root, step = "" } = utilities.split(name) ?? {};
  const isWord = !bare.includes("-");
  // No name ends in a mark of punctuation.
  if (name.replace(/[,;]$/, "") === near.name) return true;
  return (
    (near.clear || (root === undefined && bare.length > 10)) &&
    (root === undefined ? bare.length > 6 : step.length > 3 || (step.length === 3 && root.includes("-"))) &&
    !/^s?$/.test(bare.replace(meant, "")) &&
    // So is a utility with a word before it, as another framework's `d-table-cell` is.
    !bare.endsWith(`-${meant}`) &&
    // Or with a short first word of its own, as a widget's `ql-underline` has.
    !(
      root === undefined &&
      /^[a-z]{2}-/.test(bare) &&
      ![...bare.slice(0, 2)].some((letter) => meant.slice(0, 2).includes(letter))
    ) &&
    !(isWord && near.name.includes(`${bare}s`)) &&
    // A `resizer` is a thing that has a name.
    !(isWord && bare.endsWith("er") && bare.startsWith(meant))
  );
}

/** `isDressed`: it has a variant, a sign or brackets, as only a utility does. */
export function guessesFor(analysis: Analysis, setup: Setup, name: string, isDressed: boolean): Guesses {
  const [{ utilities }, vocabulary, { rebased }] = [setup, vocabularyOf(analysis, setup), respellerOf(name, setup)];
  const bare = utilities.unprefixed(parseClassName(name).base);
  const { root, step = "" } = utilities.split(name) ?? {};
  const isWord = !bare.includes("-");
  const ofStep = (of: string): (Suggestion | undefined)[] => [
    // A shade is more often cut short than mistaken.
    /[a-z]-[1-9]0$/.test(step) ? rebased({ name: `${bare}0`, clear: false }, String) : undefined,
    // A colour that is called `border-focus` is `border-border-focus` as a class.
    rebased({ name: bare, clear: false }, (each) => `${of}-${each}`),
    rebased(
      /^[\d.]+$/.test(step)
        ? nearestStep(of, Number(step), setup)
        : (nearestSize(step, (each) => utilities.stepsOf(of).includes(each)) ?? vocabulary.steps(of).nearest(step, 2)),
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
  const wording = rewordingOf(bare, setup, grammarOf(analysis));
  const beside =
    wording === undefined && (isDressed || !isWord) ? neighbourOf(analysis, setup, name, isDressed) : undefined;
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
  // `w-70%` is one edit from `w-70`, which is another length.
  const isReworded = wording !== undefined && (!near?.clear || /\d(%|px|r?em|v[hw])$/.test(bare));
  const reworded = isReworded ? rebased({ name: wording, clear: false }, String) : undefined;
  const mayBeName = !isWord && !isDressed && near?.name.length === name.length && hasOwnWord(analysis, name, near.name);
  const slip = near && !mayBeName && isSlipFor(near, name, setup) ? (reworded ?? near) : undefined;
  // `min-h-auto` is one edit from `max-h-auto`, and does the opposite.
  const isOfRoot = root === undefined || rival !== undefined || near?.name.includes(root) === true;
  const unsure = reworded ?? (near && isOfRoot ? { ...near, clear: false } : undefined);
  const word = isWord ? vocabulary.statics.nearest(bare, 1)?.name : undefined;
  const isInside = word !== undefined && word[0] === bare[0] && word.at(-1) === bare.at(-1) && isMistyping(bare, word);
  const mistyped = isInside ? rebased({ name: word, clear: false }, String) : undefined;
  return { near, slip, unsure, reworded, beside, mistyped };
}
