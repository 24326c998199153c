import { groupBy } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { scopeOf } from "../../semantic/elements/scope.ts";
import { mayBeUnreadClass } from "../../semantic/elements/strange-classes.ts";
import { writtenClasses } from "../../semantic/tailwind/class-uses.ts";
import { pluginWith } from "../../semantic/tailwind/libraries.ts";
import { isLibraryClass, type Setup } from "../../semantic/tailwind/setups.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Remark } from "../detector.ts";
import { isAccountedFor, unreadSupplier } from "./class-suppliers.ts";

const [FEWEST_UTILITIES, UTILITIES_PER_STRAY] = [2, 4];

const writtenByFirstWord = query((analysis) => groupBy(writtenClasses(analysis), (name) => name.split("-")[0]));

type Judgement = Pick<Remark, "verdict" | "violation" | "remedy"> | { readonly verdict: "DORMANT" };

/**
 * A utility's root with a word that is none of its steps, as `font-regular` is. It could be a name of the project's, as
 * `content-wrapper` is, unless nearly all else that the project begins with that word is a utility.
 */
export function strayStep(
  analysis: Analysis,
  file: SourceFile,
  setups: readonly [Setup, ...Setup[]],
  name: string,
): Judgement {
  const [{ utilities, kind }] = setups;
  const { root, step = "" } = (kind === "build" && utilities.split(name)) || {};
  const kin = root !== undefined && /^[a-z][a-z\d-]*$/.test(step) ? (writtenByFirstWord(analysis).get(root) ?? []) : [];
  const made = kin.filter((each) => utilities.makesCss(each) || isLibraryClass(setups[0], each));
  if (made.length < FEWEST_UTILITIES || kin.length - made.length > Math.ceil(made.length / UTILITIES_PER_STRAY))
    return { verdict: "DORMANT" };
  const isExcused =
    pluginWith(name, setups[0].version) !== undefined ||
    isAccountedFor(analysis, setups, name) ||
    unreadSupplier(analysis, file, setups, name) !== undefined ||
    mayBeUnreadClass(scopeOf(analysis, file), file, name);
  if (isExcused) return { verdict: "DORMANT" };
  return {
    verdict: "NEEDS_REVIEW",
    violation: `${code(name)} makes no CSS: the theme has no ${code(step)} for ${code(`${root}-`)}`,
    remedy: `use a class that exists, such as ${code(made[0] ?? "")}, or delete it`,
  };
}
