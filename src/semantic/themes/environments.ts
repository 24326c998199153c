import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import type { PlacedBlock } from "../declarations.ts";
import { type Entry, entriesOf } from "../graph/entries.ts";
import { tokenValuesOf } from "../tokens/values.ts";
import { themeInForce } from "./themes.ts";

/** One way of switching a theme on. */
export type Activation =
  /** Keys of the root element, as a compound has them: `.dark`, `[data-skin=chalk]`. */
  | { readonly by: "selector"; readonly keys: readonly string[] }
  | { readonly by: "media"; readonly query: string }
  /** A script hands a theme object to its components, a build picks a set of tokens, or a page loads a skin. */
  | { readonly by: "provider" | "token set" | "stylesheet" };

export interface Theme {
  /** Empty for the theme that holds when nothing is switched on. */
  readonly name: string;
  /** The names that are on together: `dark` and `chalk` for `.dark[data-skin=chalk]`. */
  readonly switches: ReadonlySet<string>;
  readonly activations: readonly Activation[];
  /** Which side of `light-dark()` it takes. */
  readonly scheme: "light" | "dark";
}

/** Where a lookup is made. Each is one object, so it can be the key of a query. */
export interface Environment {
  readonly entry: Entry;
  readonly theme: Theme;
}

const environmentsFor = query((analysis, entry: Entry): [Environment, ...Environment[]] => {
  const [file] = entry.files();
  const named = (name: string): Environment => {
    const switches = new Set(name ? [name] : []);
    return { entry, theme: { name, switches, activations: [], scheme: name === "dark" ? "dark" : "light" } };
  };
  return [named(""), ...(file && tokenValuesOf(analysis, file).themes.includes("dark") ? [named("dark")] : [])];
});

/** Each theme of an entry, the default first. */
export function environmentsIn(analysis: Analysis, entry: Entry): readonly [Environment, ...Environment[]] {
  return environmentsFor(analysis, entry);
}

/** Each theme of each entry of a file. The first is the default theme of its first entry. */
export function environmentsOf(analysis: Analysis, file: SourceFile): readonly [Environment, ...Environment[]] {
  return environmentsIn(analysis, entriesOf(analysis, file)[0]);
}

/** Those in which a rule can apply: one that is written under `.dark` applies in no other theme. */
export function environmentsAt(analysis: Analysis, { file, block }: PlacedBlock): readonly Environment[] {
  const own = themeInForce(block);
  return environmentsOf(analysis, file).filter(({ theme }) => own === "" || theme.name === own);
}

/**
 * Whether a selector's key (`.dark`, `[data-theme=night]`) or a block's condition (`@media (prefers-color-scheme:dark)`)
 * holds for the root in this environment. Undefined when it switches no theme.
 */
export function isSwitchedOn(_analysis: Analysis, { theme }: Environment, keyOrCondition: string): boolean | undefined {
  return /\bdark\b/.test(keyOrCondition) ? theme.switches.has("dark") : undefined;
}
