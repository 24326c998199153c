import { unique } from "../../model/collections.ts";
import { code, HOLE } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { entriesOf } from "../../semantic/graph/entries.ts";
import { isPlainHtml, isWholeDocument } from "../../semantic/graph/pages.ts";
import type { Unread } from "../../semantic/lookup.ts";
import { classUsesIn, styledClasses } from "../../semantic/tailwind/class-uses.ts";
import type { Setup } from "../../semantic/tailwind/setups.ts";
import { setupsOf } from "../../semantic/tailwind/setups.ts";
import { isLibraryClass, unreadSupplierIn } from "../../semantic/tailwind/suppliers.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { isProduct } from "../../workspace/workspace.ts";
import { shapesUnder } from "./utility-shapes.ts";

/** Frameworks whose own stylesheets have classes such as `text-muted` and `mt-5`. */
const WITH_UTILITIES =
  /^(bootstrap|bulma|vuetify|quasar|primeflex|@primer\/css|@tabler\/core|infima|@docusaurus\/core)$|\/bootstrap[@/.]/;

/** The names that follow a dot at the start of a selector, in any file: a script's query, a test's, or unread Sass. */
const selectedClasses = query(({ files }): ReadonlySet<string> => {
  const names = new Set<string>();
  for (const { text, format } of files)
    if (format.reader !== "styles")
      for (const [, name = ""] of text.matchAll(/(?:["'`\s>&_[]|\b(?:div|span|a|li))\.([a-z][\w-]*)/g)) names.add(name);
  return names;
});

/** The classes that a loop of Sass or Less writes, as far as their fixed parts go. */
const builtClasses = query(({ files }): readonly RegExp[] => {
  const selectors = files.flatMap(({ facts }) =>
    facts.programs.length > 0 ? facts.blocks.flatMap((block) => block.selectors) : [],
  );
  const names = selectors.flatMap((selector) =>
    selector.includes(HOLE) ? (selector.match(/(?<=\.)[\w-]*\ue000[\w\ue000-]*/g) ?? []) : [],
  );
  const patterns = new Set(
    names
      .map((name) => name.replace(/\ue000+/g, ".*"))
      .filter((name) => /[\w-]/.test(name) && name.split("*").length < 6),
  );
  return [...patterns].map((pattern) => new RegExp(`^${pattern}$`));
});

/** Whether a rule, a script or a known plugin gives a class its meaning. */
export function isAccountedFor(analysis: Analysis, setups: readonly Setup[], name: string): boolean {
  return (
    styledClasses(analysis).has(name) ||
    builtClasses(analysis).some((pattern) => pattern.test(name)) ||
    setups.some((setup) => isLibraryClass(setup, name)) ||
    selectedClasses(analysis).has(name)
  );
}

/** A framework in reach of a file that has utility classes of its own. */
export function frameworkFor(analysis: Analysis, file: SourceFile): string | undefined {
  return entriesOf(analysis, file)
    .flatMap((entry) => [...entry.libraries()])
    .find((each) => WITH_UTILITIES.test(each));
}

const [FEWEST_DEAD, SHARE_OF_DEAD] = [50, 0.05];

/** No team ships a product in which so many classes do nothing, so its build must have a theme that was not found. */
const misreadingOf = query((analysis, setup: Setup): Unread | undefined => {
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
      !isAccountedFor(analysis, setups, name),
  );
  return !isWholeDocument(file) && strangers.length >= Math.max(FEWEST_STRANGERS, names.length * SHARE_OF_STRANGERS);
});

/** Something that was not read, and that could make CSS of the class. */
export function unreadSupplier(
  analysis: Analysis,
  file: SourceFile,
  setups: readonly Setup[],
  name: string,
): Unread | undefined {
  for (const setup of setups) {
    const unread = unreadSupplierIn(setup, name) ?? misreadingOf(analysis, setup);
    if (unread) return unread;
  }
  // A prefix is there to keep Tailwind's classes apart from another stylesheet's.
  const [other] = setups.every(
    ({ utilities: { compiler } }) => compiler.prefix !== "" && !name.includes(compiler.prefix),
  )
    ? entriesOf(analysis, file).flatMap((entry) => entry.unread())
    : [];
  if (other) return other;
  if (isForAnotherSheet(analysis, file))
    return {
      why: "many classes of this template are not Tailwind's, so its layout may link another stylesheet",
      remedy: `list the template under ${code("ignore")}, or commit that stylesheet`,
    };
  const framework = frameworkFor(analysis, file);
  return framework && /^[\w-]+$/.test(name)
    ? {
        why: `it may be a class of ${code(framework)}`,
        remedy: `import the stylesheet of ${code(framework)}, and install it before the check`,
      }
    : undefined;
}
