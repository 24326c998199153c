import type { SourceFile } from "../../workspace/workspace.ts";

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
  /** Where stylesheets disagree on a token and their order is not known, the one that is believed. */
  readonly sheet?: SourceFile | undefined;
}
