import { memoize } from "../../model/collections.ts";
import { query } from "../../semantic/analysis.ts";
import { writtenClasses } from "../../semantic/tailwind/class-uses.ts";
import type { Setup } from "../../semantic/tailwind/setups.ts";
import { slipsOf } from "../../syntax/values/spelling.ts";
import { vocabularyOf } from "./vocabulary.ts";

const KEYS: ReadonlySet<string> = new Set("abcdefghijklmnopqrstuvwxyz-");
const TYPABLE = /^[a-z][a-zA-Z\d.-]{2,39}$/;

/** The utilities that one slip of the keyboard leads to from a name, those that the project writes first. Names have no prefix or variant. */
export const neighboursUnder = query((analysis, setup: Setup) => {
  const { utilities } = setup;
  const statics = new Set(utilities.compiler.staticNames);
  const { families: firstWords } = vocabularyOf(analysis, setup);
  const stepsOf = memoize((root: string) => new Set(utilities.stepsOf(root)));
  // A name has hundreds of neighbours, and the compiler is asked only about those that its lists allow.
  const isListed = (bare: string): boolean => {
    const { root, step = "" } = utilities.split(utilities.classOf(bare)) ?? {};
    return (
      statics.has(bare) ||
      utilities.compiler.roots.has(bare) ||
      (root !== undefined && (stepsOf(root).has(step) || /^[\d.]+$/.test(step)))
    );
  };
  const isWritten = (bare: string): number => Number(writtenClasses(analysis).has(utilities.classOf(bare)));
  return (bare: string): string[] => {
    const [first = ""] = bare.split("-");
    const slips = TYPABLE.test(bare) ? slipsOf(bare, 0, (firstWords.has(first) ? bare : first).length, KEYS) : [];
    return [...new Set(slips)]
      .filter((each) => firstWords.has(each.split("-", 1)[0]) && isListed(each))
      .filter((each) => utilities.makesCss(utilities.classOf(each)))
      .sort((a, b) => isWritten(b) - isWritten(a) || a.split("-").length - b.split("-").length || b.length - a.length);
  };
});
