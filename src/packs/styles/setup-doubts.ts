// Signs that markup is not styled by the Tailwind setup that was found for it.
import { unique } from "../../model/collections.ts";
import { code, HOLE } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { isPlainHtml, isWholeDocument } from "../../semantic/graph/pages.ts";
import type { Unread } from "../../semantic/lookup.ts";
import { classUsesIn } from "../../semantic/tailwind/class-uses.ts";
import type { Setup } from "../../semantic/tailwind/setups.ts";
import { setupsOf } from "../../semantic/tailwind/setups.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { isProduct } from "../../workspace/workspace.ts";
import { isAccountedFor } from "./class-suppliers.ts";
import { shapesUnder } from "./utility-shapes.ts";

const [FEWEST_DEAD, SHARE_OF_DEAD] = [50, 0.05];

/** No team ships a product in which so many classes do nothing, so its build must have a theme that was not found. */
export const misreadingOf = query((analysis, setup: Setup): Unread | undefined => {
  let [all, dead] = [0, 0];
  for (const file of analysis.files.filter(isProduct)) {
    const uses = classUsesIn(file);
    const setups = uses.length > 0 ? setupsOf(analysis, file) : [];
    for (const { name } of setups[0] === setup ? uses.flatMap(({ classes }) => classes) : []) {
      const isDead =
        !setups.some(({ utilities }) => utilities.makesCss(name)) && !isAccountedFor(analysis, setups, name);
      all += 1;
      if (isDead && shapesUnder(analysis, setup)(name)?.evidence === "sure") dead += 1;
    }
  }
  if (dead < Math.max(FEWEST_DEAD, all * SHARE_OF_DEAD)) return undefined;
  return {
    why: `many classes make no CSS under ${code(setup.file.path)}, so the build most likely has a theme that was not found`,
    remedy: "import the theme that the build uses from that file",
  };
});

const [FEWEST_STRANGERS, SHARE_OF_STRANGERS] = [4, 0.4];

/** Nothing says which layout a server puts a view in, nor so which stylesheets it gets. */
const isForAnotherSheet = query((analysis, file: SourceFile): boolean => {
  const names = isPlainHtml(file) ? unique(file.facts.elements.flatMap(({ classes }) => classes)) : [];
  const setups = setupsOf(analysis, file);
  const strangers = names.filter(
    (name) =>
      !name.includes(HOLE) &&
      !setups.some(({ utilities }) => utilities.makesCss(name)) &&
      !isAccountedFor(analysis, setups, name) &&
      shapesUnder(analysis, setups[0] as Setup)(name)?.evidence !== "slip",
  );
  return !isWholeDocument(file) && strangers.length >= Math.max(FEWEST_STRANGERS, names.length * SHARE_OF_STRANGERS);
});

export function doubtOn(analysis: Analysis, file: SourceFile, setup: Setup): Unread | undefined {
  if (!isForAnotherSheet(analysis, file)) return misreadingOf(analysis, setup);
  return {
    why: "many classes of this template are not Tailwind's, so its layout may link another stylesheet",
    remedy: `list the template under ${code("ignore")}, or commit that stylesheet`,
  };
}
