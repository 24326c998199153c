import { code, HOLE } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { entriesOf } from "../../semantic/graph/entries.ts";
import type { Unread } from "../../semantic/lookup.ts";
import { classesOf, styledClasses } from "../../semantic/tailwind/class-uses.ts";
import { isLibraryClass, type Setup } from "../../semantic/tailwind/setups.ts";
import { unreadSupplierIn } from "../../semantic/tailwind/suppliers.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import type { SourceFile } from "../../workspace/workspace.ts";

/** Frameworks whose own stylesheets have classes such as `text-muted` and `mt-5`. */
const WITH_UTILITIES =
  /^(bootstrap|bulma|vuetify|quasar|primeflex|@primer\/css|@tabler\/core|infima|@docusaurus\/core)$|\/bootstrap[@/.]/;

/** The names that follow a dot at the start of a selector, in any file: a script's query, a test's, or unread Sass. Also those that a script tests for. */
const selectedClasses = query(({ files }): ReadonlySet<string> => {
  const names = new Set<string>();
  for (const { text, format } of files)
    if (format.reader !== "styles")
      for (const [, name = ""] of text.matchAll(/(?:["'`\s>&_[]|\b(?:div|span|a|li))\.([a-z][\w-]*)/g)) names.add(name);
  for (const { text } of files)
    for (const [, name = ""] of text.matchAll(/(?:classList\.contains|hasClass|ByClassName)\(["'`]([\w-]+)/g))
      names.add(name);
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

const wordsOfPrograms = query(
  ({ files }) =>
    new Set(files.flatMap(({ facts, text }) => (facts.programs.length > 0 && text.match(/[a-z]+/g)) || [])),
);

/** A name with no word of its own, as `.#{$kind}-#{$name}` has none, is put together from words that Sass is given. */
function mayBeBuilt(analysis: Analysis, name: string): boolean {
  const hasGivenWords = (): boolean =>
    (name.match(/[a-z]+/g) ?? []).every((word) => wordsOfPrograms(analysis).has(word));
  return builtClasses(analysis).some(
    (pattern) => pattern.test(name) && (/[a-z]/i.test(pattern.source) || hasGivenWords()),
  );
}

/** Version 3 gives variants to the classes of `@layer base` too. That layer holds the tokens, and is kept from the compiler. */
const baseClasses = query(({ files }): ReadonlySet<string> => {
  const blocks = files.flatMap(({ facts }) =>
    facts.blocks.filter(({ conditions }) => conditions.includes("@layer base")),
  );
  return new Set(blocks.flatMap(({ selectors }) => classesOf(selectors)));
});

/** Whether a rule, a script or a known plugin gives a class its meaning. */
export function isAccountedFor(analysis: Analysis, setups: readonly Setup[], name: string): boolean {
  return (
    styledClasses(analysis).has(name) ||
    (setups.some(({ version }) => version === 3) && baseClasses(analysis).has(parseClassName(name).base)) ||
    mayBeBuilt(analysis, name) ||
    setups.some((setup) => isLibraryClass(setup, name)) ||
    selectedClasses(analysis).has(name)
  );
}

/** twin.macro takes a class with its `!` at the end, under any version of Tailwind, and spaces inside brackets. */
export function isForTwin(analysis: Analysis, file: SourceFile, { utilities }: Setup, name: string): boolean {
  return (
    ((name.endsWith("!") && utilities.makesCss(name.slice(0, -1))) ||
      name.split("[").length !== name.split("]").length) &&
    entriesOf(analysis, file).some((entry) => entry.libraries().has("twin.macro")) &&
    /\btw[=`.(]/.test(file.text)
  );
}

/** A framework in reach of a file that has utility classes of its own. */
export function frameworkFor(analysis: Analysis, file: SourceFile): string | undefined {
  return entriesOf(analysis, file)
    .flatMap((entry) => [...entry.libraries()])
    .find((each) => WITH_UTILITIES.test(each));
}

/** Something that was not read, and that could make CSS of the class. */
export function unreadSupplier(
  analysis: Analysis,
  file: SourceFile,
  setups: readonly Setup[],
  name: string,
): Unread | undefined {
  for (const setup of setups) {
    const unread = unreadSupplierIn(setup, name);
    if (unread) return unread;
  }
  // A prefix is there to keep Tailwind's classes apart from another stylesheet's.
  const [other] = setups.every(
    ({ utilities: { compiler } }) => compiler.prefix !== "" && !name.includes(compiler.prefix),
  )
    ? entriesOf(analysis, file).flatMap((entry) => entry.unread())
    : [];
  if (other) return other;
  const framework = frameworkFor(analysis, file);
  return framework && /^[\w-]+$/.test(name)
    ? {
        why: `it may be a class of ${code(framework)}`,
        remedy: `import the stylesheet of ${code(framework)}, and install it before the check`,
      }
    : undefined;
}
