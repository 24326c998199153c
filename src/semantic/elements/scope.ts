import { memoize } from "../../model/collections.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { isProduct } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { PAINTS_PAGE } from "../bindings/known-libraries.ts";
import { mayStylePage } from "../bindings/libraries.ts";
import type { Entry } from "../graph/entries.ts";
import type { Package } from "../graph/packages.ts";
import { isWholeDocument } from "../graph/pages.ts";
import { viewsIn } from "../graph/views.ts";
import { hasPreflight } from "../tailwind/variables.ts";
import { type Environment, environmentsIn, environmentsOf } from "../themes/environments.ts";
import { conditionRequirement, themeRequirement } from "./conditions.ts";
import type { Requirement } from "./situation.ts";

/** What the files of one entry have in common. */
export interface Setting {
  readonly analysis: Analysis;
  readonly entry: Entry;
  /** The default theme first. */
  readonly environments: readonly [Environment, ...Environment[]];
  /** No stylesheet that it asks for is missing, but for a widget's. */
  readonly isComplete: boolean;
  /** A preflight has taken the browser's colours, sizes and margins away. */
  readonly isReset: boolean;
  /** What it takes for the root to have a key, or to lack it. Undefined for a key that switches no theme. */
  readonly switchedOn: (key: string) => Requirement | undefined;
  readonly switchedOff: (key: string) => Requirement | undefined;
  /** Undefined for an at-rule that always holds. */
  readonly requirementOf: (condition: string) => Requirement | undefined;
}

/** What styles the elements of one file. */
export interface Scope extends Setting {
  readonly file: SourceFile;
  /** The files whose scoped rules are for it: itself, and those of its component. */
  readonly sheets: readonly SourceFile[];
  /** It is a whole document, so nothing that is not in it lies behind its content. */
  readonly isPage: boolean;
  /** How many selectors have been tried on its elements. */
  readonly effort: { steps: number };
}

export const settingOf = query((analysis, entry: Entry): Setting => {
  const environments = environmentsIn(analysis, entry);
  const [usual] = environments;
  return {
    analysis,
    entry,
    environments,
    isComplete: !entry.unread().some(mayStylePage),
    isReset: hasPreflight(analysis, entry),
    switchedOn: memoize((key: string) => themeRequirement(analysis, usual, key, true)),
    switchedOff: memoize((key: string) => themeRequirement(analysis, usual, key, false)),
    requirementOf: memoize((condition: string) => conditionRequirement(analysis, usual, condition)),
  };
});

export const scopeOf = query((analysis, file: SourceFile): Scope => {
  const [{ entry }] = environmentsOf(analysis, file);
  const sheets = [file, ...(viewsIn(analysis).sheetsOf.get(file) ?? [])];
  return { ...settingOf(analysis, entry), file, sheets, isPage: isWholeDocument(file), effort: { steps: 0 } };
});

/** A script or a `meta` tag that sets the scheme. */
const SETS_SCHEME = /["']color-scheme["']|\bcolorScheme\b/;
/** A script that gives the page colours or classes, beyond the class that switches a theme. */
const DRESSES_PAGE =
  /\b(body|html|root)Attr(ibute)?s\b[^}]{0,200}\b(class|style)|\bdocument\.body\.(style\.(color|background)|class[^;\n]{0,80}\b(text|bg)-)|<Body\b/;

function hasScriptWith(pattern: RegExp, { files }: Package): boolean {
  return files.some((file) => isProduct(file) && file.format.reader !== "styles" && pattern.test(file.text));
}

export const isPageDressed = query((_analysis, home: Package): boolean => hasScriptWith(DRESSES_PAGE, home));

const mayScriptSetScheme = query(
  (_analysis, entry: Entry): boolean =>
    [...entry.libraries()].some((name) => PAINTS_PAGE.test(name)) || hasScriptWith(SETS_SCHEME, entry.package),
);

/** Whether the browser's own colours show where no rule that was read gives the page any. */
export function hasBareCanvas({ analysis, entry, isPage, isComplete }: Scope, { theme }: Environment): boolean {
  const isAlone = entry.kind === "page" || entry.kind === "bare";
  return (
    isPage &&
    isComplete &&
    (isAlone || !isPageDressed(analysis, entry.package)) &&
    (theme.scheme === "light" || !mayScriptSetScheme(analysis, entry))
  );
}

/** Whether only the rules that were read can give an element a colour scheme, or reset a control. */
export function hasBrowserScheme({ analysis, entry, isComplete }: Scope): boolean {
  return isComplete && !mayScriptSetScheme(analysis, entry);
}
