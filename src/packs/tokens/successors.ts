import { groupBy, memoize, unique } from "../../model/collections.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { kebab } from "../../semantic/bindings/names.ts";
import { readersOf } from "../../semantic/bindings/readers.ts";
import { settersOf } from "../../semantic/bindings/setters.ts";
import { variableIn } from "../../semantic/bindings/variables.ts";
import { entriesOf } from "../../semantic/graph/entries.ts";
import { tailwindVariables } from "../../semantic/tailwind/variables.ts";
import { rootDefinitions } from "../../semantic/themes/root-rules.ts";
import { deprecations } from "../../semantic/tokens/deprecation.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { allTokens, tokensByVariable } from "../../semantic/tokens/tokens.ts";
import { partsOf, spell } from "../../syntax/values/parts.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import { Speller, type Suggestion } from "../../syntax/values/spelling.ts";
import type { SourceFile } from "../../workspace/workspace.ts";

const variableNames = query((analysis): ReadonlySet<string> => {
  const { rules, registered, code } = settersOf(analysis);
  const maps = [rootDefinitions(analysis), tokensByVariable(analysis), rules, registered, code];
  const names = [...maps.flatMap((each) => [...each.keys()]), ...tailwindVariables(analysis)];
  return new Set(names.filter((name) => isCustom(name) && !name.endsWith("*") && !deprecations(analysis).has(name)));
});

const variableSpeller = query((analysis) => {
  const speller = new Speller(variableNames(analysis));
  return memoize((mostEdits: number) => memoize((name: string) => speller.nearest(name, mostEdits)));
});

const [FEWEST_WORDS, MOST_WORDS] = [2, 12];

function withoutAWord(name: string): string[] {
  const words = name.slice("--".length).split("-");
  const isFit = words.length > FEWEST_WORDS && words.length <= MOST_WORDS;
  return isFit ? unique(words.map((_, at) => `--${words.toSpliced(at, 1).join("-")}`)) : [];
}

const longerNames = query((analysis) =>
  groupBy(
    [...variableNames(analysis)].flatMap((name) => withoutAWord(name).map((shorter) => ({ name, shorter }))),
    ({ shorter }) => shorter,
  ),
);

/** The one name that has a word more or a word fewer, as `--note-bg` has for `--note-bg-color`. */
function nameAWordAway(analysis: Analysis, typed: string): Suggestion | undefined {
  const [name, other] = [
    ...withoutAWord(typed).filter((shorter) => variableNames(analysis).has(shorter)),
    ...(longerNames(analysis).get(typed) ?? []).map((each) => each.name),
  ];
  return name === undefined || other !== undefined ? undefined : { name, clear: false };
}

function wordsOf(name: string): string {
  return kebab(name).split(/[-_]+/).sort().join();
}

const namesByWords = query((analysis) => groupBy(variableNames(analysis), wordsOf));

/** The name that has the same words in another order or case, as `--text-color` has for `--colorText`. */
function nameOfSameWords(analysis: Analysis, typed: string): Suggestion | undefined {
  const name = namesByWords(analysis)
    .get(wordsOf(typed))
    ?.find((each) => each !== typed);
  return name === undefined ? undefined : { name, clear: false };
}

/** The custom property that a name most likely misspells, if that one is in reach of the file. */
export function nearestVariable(
  analysis: Analysis,
  file: SourceFile,
  name: string,
  mostEdits = 3,
): Suggestion | undefined {
  // A third dash, or the namespace under which Tailwind 4 hands a token on.
  const trimmed = name.replace(/^--(-+|color-)/, "--");
  const guesses = [variableSpeller(analysis)(mostEdits)(name)];
  if (trimmed !== name) guesses.push({ name: trimmed, clear: name.startsWith("---") });
  if (mostEdits > 1) guesses.push(nameOfSameWords(analysis, name), nameAWordAway(analysis, name));
  return guesses.find(
    (near) =>
      near && entriesOf(analysis, file).some((entry) => variableIn(analysis, entry, near.name).state === "found"),
  );
}

const readSpeller = query((analysis) => new Speller(readersOf(analysis).byName.keys()));

/** A name that the project reads, and of which this one misspells a word. Where its package was not read, use is all that vouches for it. */
export function nearestRead(analysis: Analysis, name: string): Suggestion | undefined {
  const near = readSpeller(analysis).nearest(name);
  const [typed, known] = [name.split("-"), near?.name.split("-") ?? []];
  const [[word = "", other = ""] = [], second] = typed.flatMap((each, at) =>
    each === known[at] ? [] : [[each, known[at]]],
  );
  // `darker` beside `dark`, like `600` beside `500`, is another step.
  const isSlip =
    typed.length === known.length &&
    !second &&
    /^[a-z]{4}/.test(word) &&
    word.slice(0, 2) === other.slice(0, 2) &&
    !word.startsWith(other) &&
    !other.startsWith(word);
  return near && isSlip ? { ...near, clear: false } : undefined;
}

function meaningOf({ value = "", theme, variable }: Token): string {
  return `${isCustom(variable)} ${theme} ${spell(partsOf(value))}`;
}

const addedByMeaning = query((head, base: Analysis) =>
  groupBy(
    allTokens(head).filter(
      ({ variable }) => !tokensByVariable(base).has(variable) && !deprecations(head).has(variable),
    ),
    meaningOf,
  ),
);

/** What a token of the base was renamed to: one that is new, and has the same value. */
export function renamedTo(
  head: Analysis,
  base: Analysis,
  old: Token | undefined,
): { token: Token; clear: boolean } | undefined {
  const added = old ? (addedByMeaning(head, base).get(meaningOf(old)) ?? []) : [];
  const [token] = added;
  return token && { token, clear: unique(added.slice(0, 10).map(({ variable }) => variable)).length === 1 };
}

export function successorOf(head: Analysis, base: Analysis, variable: string): Suggestion | undefined {
  const renamed = renamedTo(head, base, tokensByVariable(base).get(variable)?.[0]);
  return renamed && { name: renamed.token.variable, clear: renamed.clear };
}

const SHORTEST_WORD = 6;

/**
 * Whether a slip leaves a name that no library would choose: it has a third dash, or it spoils the inside of a long
 * word. Another ending, as in `darker` or `colors`, a `u` for `colour` or an `x` for `xxlarge` makes another word.
 */
export function isNoName(typed: string, meant: string): boolean {
  const [words, known] = [typed.split("-"), meant.split("-")];
  const at = words.findIndex((word, index) => word !== known[index]);
  const [word = "", other = ""] = [words[at], known[at]];
  const isSpoilt =
    words.length === known.length &&
    new RegExp(`^[a-z]{${SHORTEST_WORD},}$`).test(other) &&
    word[0] === other[0] &&
    word[0] !== "x" &&
    word.at(-1) === other.at(-1) &&
    word.replace("our", "or") !== other.replace("our", "or");
  return typed === `-${meant}` || isSpoilt;
}
