import { groupBy } from "../../model/collections.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { kebab } from "../../semantic/bindings/names.ts";
import { styledClasses } from "../../semantic/tailwind/class-uses.ts";
import { setupsOf } from "../../semantic/tailwind/setups.ts";
import { Speller } from "../../syntax/values/spelling.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { isAccountedFor } from "./class-suppliers.ts";

/** How many times as often as a slip the class that was meant is written. */
const TIMES_AS_OFTEN = 5;
/** A shorter word is as likely another step or side. */
const SHORTEST_WORD = 4;
const LARGE_FAMILY = 20;

function wordsOf(name: string): string[] {
  return name.split(/[^a-z\d]+/i);
}

const usageIn = query((analysis) => {
  const names = analysis.files
    .filter(isProduct)
    .flatMap(({ facts }) => facts.elements.flatMap(({ classes }) => classes));
  const uses = groupBy(names, String);
  const common = [...uses].flatMap(([name, { length }]) =>
    length >= TIMES_AS_OFTEN || styledClasses(analysis).has(name) ? name : [],
  );
  return { uses, byWord: groupBy([...uses.keys()].flatMap(wordsOf), String), speller: new Speller(common) };
});

/**
 * The class that the project's markup writes far more often, or writes and styles, one slip away. It needs no stylesheet, so it also serves
 * for a framework that is not installed. The slip must make a word that no other class has.
 */
export function usualSpellingOf(analysis: Analysis, file: SourceFile, name: string): string | undefined {
  const { uses, byWord, speller } = usageIn(analysis);
  const strange = wordsOf(name).filter((word) => word.length >= SHORTEST_WORD && byWord.get(word)?.length === 1);
  const near = strange.length > 0 ? speller.nearest(name, 1) : undefined;
  if (!near?.clear || strange.every((word) => wordsOf(near.name).includes(word))) return undefined;
  // The short names of an icon font lie one letter apart.
  const [family = "", member = "", more] = wordsOf(name);
  if (more === undefined && member.length === SHORTEST_WORD && (byWord.get(family)?.length ?? 0) >= LARGE_FAMILY)
    return undefined;
  const [typed, meant] = [uses.get(name)?.length ?? 1, uses.get(near.name)?.length ?? 0];
  // A rule vouches for a spelling as many uses do, but one word is a slip away from many others.
  const isPhrase = kebab(near.name).includes("-") && name.at(-1) === near.name.at(-1);
  const isRarer =
    typed * TIMES_AS_OFTEN <= meant || (typed === 1 && isPhrase && styledClasses(analysis).has(near.name));
  // A plural or a numbered twin is a name of its own.
  const isTwin = name.replace(/s?\d*\b/g, "") === near.name.replace(/s?\d*\b/g, "");
  const setups = setupsOf(analysis, file);
  const isSound = (each: string): boolean =>
    isAccountedFor(analysis, setups, each) || setups.some(({ utilities }) => utilities.makesCss(each));
  return isRarer && !isTwin && !isSound(name) && (setups.length === 0 || isSound(near.name)) ? near.name : undefined;
}
