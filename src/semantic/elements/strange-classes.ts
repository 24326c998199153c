import { memoize, unique } from "../../model/collections.ts";
import type { Element } from "../../model/facts.ts";
import { MIXIN, type ModuleClass } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { hasUnreadOfAnyPrefix, isNamedAfterUnread } from "../bindings/libraries.ts";
import { classesOf, styledClasses } from "../tailwind/class-uses.ts";
import { isLibraryClass, type Setup, setupsOf } from "../tailwind/setups.ts";
import { MARKER, unreadSupplierIn } from "../tailwind/suppliers.ts";
import { isStyledClass } from "./rule-index.ts";
import type { Scope } from "./scope.ts";

/**
 * What a class may do that the run cannot see. `text` and `bg`: it is shaped like a utility for that colour, and the part
 * of the theme that would have it was not read, or its end is added at run time. `styles`: a plugin gives it a look. `strange`: nothing that was read knows it.
 */
export type Doubt = "text" | "bg" | "styles" | "strange";

const FOR_COLOR = /^(bg|text)(?=-(?!(opacity-\d+|\d*x*[sl]|sm|md|lg)$))/;

const PAINT = /^(color|opacity|background|outline|box-shadow|border|composes|--)/;

/** Whatever gave `max-w-page` or `font-heading` a value, it would do what the other steps of its utility do. */
function isStepOfLayout({ utilities }: Setup, name: string): boolean {
  const { root } = utilities.split(name) ?? {};
  const steps = root === undefined || FOR_COLOR.test(`${root}-any`) ? [] : utilities.stepsOf(root);
  const made = [steps[0], steps.at(-1)].flatMap((step) =>
    step
      ? utilities.compile(utilities.classOf(`${root}-${step}`)).rules.flatMap(({ declarations }) => declarations)
      : [],
  );
  const written = made.filter(({ property }) => !isCustom(property));
  return written.length > 0 && !written.some(({ property }) => PAINT.test(property));
}

export const doubtsIn = query((analysis, file: SourceFile) =>
  memoize((name: string): Doubt | undefined => {
    const setups = setupsOf(analysis, file);
    if (isStyledClass(analysis, file, name) || setups.some(({ utilities }) => utilities.makesCss(name)))
      return undefined;
    const { base } = parseClassName(name);
    const bare = setups[0]?.utilities.unprefixed(base) ?? base;
    if (setups.length > 0 && MARKER.test(bare)) return undefined;
    const painting = (FOR_COLOR.exec(bare)?.[0] as Doubt | undefined) ?? "styles";
    if (setups.some((setup) => isLibraryClass(setup, name, ({ paints }) => paints === true))) return painting;
    if (setups.some((setup) => isLibraryClass(setup, name) || isStepOfLayout(setup, name))) return undefined;
    const maySupply = (setup: Setup): boolean =>
      setup.kind === "compatible" || unreadSupplierIn(setup, name) !== undefined;
    const isGlued = setups.length > 0 && name.includes(HOLE) && FOR_COLOR.test(bare);
    if (styledClasses(analysis).has(name) || !(isGlued || setups.some(maySupply))) return "strange";
    return painting;
  }),
);

/**
 * Whether a stylesheet that was not read may have a class that nothing knows. A widget's has none that is shaped like a
 * utility, and where its prefix is known, none without that or its name.
 */
export function mayBeUnreadClass({ analysis, entry, isComplete }: Scope, file: SourceFile, name: string): boolean {
  const [word = ""] = name.toLowerCase().match(/[a-z][a-z\d]+/) ?? [];
  const isUtility = (): boolean =>
    setupsOf(analysis, file).some(({ utilities }) => utilities.split(name) !== undefined);
  return (
    !isComplete || isNamedAfterUnread(analysis, entry, word) || (hasUnreadOfAnyPrefix(analysis, entry) && !isUtility())
  );
}

const paintingClassesIn = query((_analysis, { facts }: SourceFile): readonly string[] => {
  const painting = facts.blocks.filter(({ declarations }) =>
    declarations.some(({ property }) => property === MIXIN || PAINT.test(property)),
  );
  return unique(painting.flatMap(({ selectors }) => classesOf(selectors)));
});

/** Whether a key that is picked at run time may recolour an element: its CSS module paints by a class that the list lacks. */
export function mayPickPaint(analysis: Analysis, sheet: SourceFile, listed: readonly ModuleClass[]): boolean {
  return paintingClassesIn(analysis, sheet).some((each) => !listed.some(({ name }) => name === each));
}

const PAINTING_ATTRIBUTE = /^(un-)?(bg|text|c|color|op|opacity|dark|light|hover|focus)(?![a-z])/;

/** UnoCSS and Windi CSS make colours of classes that Tailwind does not have, such as `c-white`, and of attributes. */
export function mayBePaintedByImitator(
  analysis: Analysis,
  file: SourceFile,
  { tag, classes, attributes }: Element,
): boolean {
  return (
    setupsOf(analysis, file)[0]?.kind === "compatible" &&
    (classes.some(doubtsIn(analysis, file)) ||
      (/^[a-z]/.test(tag) && Object.keys(attributes).some((name) => PAINTING_ATTRIBUTE.test(name))))
  );
}

const ATTRIBUTE_IN_SELECTOR = /(?<=\bselector: ["'][^"'\n]{0,200}\[)[\w-]+(?=\])/g;
const STYLES_HOST = /\bhost: \{[^}]{0,1000}\b(class|style)|@HostBinding\(["'](class|style)|:host\b|\bstyleUrl/;

/** In lower case, the attributes that select a directive or a component of Angular's which styles its host. */
const paintingDirectives = query(({ files }): ReadonlySet<string> => {
  const sources = files.filter(({ text }) => /@(Directive|Component)\(/.test(text) && STYLES_HOST.test(text));
  return new Set(sources.flatMap(({ text }) => text.toLowerCase().match(ATTRIBUTE_IN_SELECTOR) ?? []));
});

export function hasPaintingDirective(analysis: Analysis, { attributes }: Element): boolean {
  const directives = paintingDirectives(analysis);
  return directives.size > 0 && Object.keys(attributes).some((name) => directives.has(name));
}
