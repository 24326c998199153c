import type { Span } from "../../model/facts.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Placed } from "../declarations.ts";
import type { Theme } from "../themes/theme.ts";
import type { DocumentToken } from "./sets/token-set.ts";

/** One definition of a design token, wherever it lives. */
export interface Token extends Span {
  /** As its source spells it: `--ink`, `$ink`, `color.ink`. */
  readonly name: string;
  /** As a style reads it: `--color-ink`, `$ink`, `theme(colors.ink)` for a Tailwind config, `theme.color.ink` for a theme object. */
  readonly variable: string;
  /** What follows the prefix of a Tailwind utility that reads it. */
  readonly step: string | undefined;
  readonly file: SourceFile;
  readonly anchor: string;
  /** The name of the theme that it is for; empty for the default one. */
  readonly theme: string;
  /** CSS text, which may hold variables. Undefined for a composite. */
  readonly value: string | undefined;
  readonly type: string | undefined;
  /** It is written as a reference to another token. */
  readonly alias: boolean;
  /** Only its own file can use it. */
  readonly local: boolean;
  /** Why it should no longer be used; empty when its source gives no reason. */
  readonly deprecated?: string | undefined;
  readonly document: DocumentToken | undefined;
  /** Its declaration, in a stylesheet. */
  readonly placed?: Placed;
}

export function switchesOf({ theme }: Token): string[] {
  return theme === "" ? [] : (theme.split("@")[0] ?? "").split(" ").filter(Boolean);
}

/** Of the definitions of one name, the one for the most of a theme's switches. */
export function tokenUnder(definitions: readonly Token[], { switches }: Theme): Token | undefined {
  const namesOf = ({ theme }: Token): string[] =>
    theme === "" ? [] : switches.has(theme) ? [theme] : theme.split(" ");
  const holding = definitions.filter((token) => namesOf(token).every((name) => switches.has(name)));
  return holding.toSorted((a, b) => namesOf(b).length - namesOf(a).length)[0];
}
