import type { SourceFile } from "../../../workspace/workspace.ts";
import type { Unread } from "../../lookup.ts";
import type { Platform } from "./style-dictionary.ts";
import type { TokenSet } from "./token-set.ts";

/** A theme that token sets define. */
export interface SetTheme {
  /** A default theme may have none. */
  readonly name: string;
  /** The choices that it is made of: `acme` and `dark` for the theme `acme-dark`. */
  readonly switches: readonly string[];
  /** Known only where its name says. */
  readonly scheme: "light" | "dark" | undefined;
  readonly isDefault: boolean;
}

/** One run of a build. */
export interface PlannedTheme {
  readonly theme: SetTheme;
  /** In the order in which they are merged. It is listed on demand, since most sets are in every theme. */
  sets(): readonly TokenSet[];
}

/** Which sets a tool merges, for each theme. */
export interface Plan {
  /** The resolver or the config that says so. Where nothing does, the first of the documents. */
  readonly origin: SourceFile;
  readonly tool: "DTCG resolver" | "Tokens Studio" | "Style Dictionary" | undefined;
  readonly sets: readonly TokenSet[];
  /** The default first. */
  readonly themes: readonly PlannedTheme[];
  /** The sources that it lists, and that the run cannot see. */
  readonly unread: readonly Unread[];
  readonly platform?: Platform | undefined;
}

/** A choice among contexts, the default first. */
export interface Modifier<Context> {
  readonly name: string;
  readonly contexts: readonly Context[];
}

export function schemeNamedBy(name: string): SetTheme["scheme"] {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z]+/);
  return (["dark", "light"] as const).find((scheme) => words.includes(scheme));
}

export function themeOf(switches: readonly string[], isDefault: boolean): SetTheme {
  const name = switches.join("-");
  return { name, switches, scheme: schemeNamedBy(name), isDefault };
}

/** The default theme, and one more for each other context, in which the other modifiers keep their defaults. */
export function themesOver<Context extends { readonly name: string }>(
  modifiers: readonly Modifier<Context>[],
  merge: (chosen: readonly Context[]) => readonly TokenSet[],
): PlannedTheme[] {
  const chosen = (varied?: Modifier<Context>, context?: Context): Context[] =>
    modifiers.flatMap((modifier) => (modifier === varied ? context : modifier.contexts[0]) ?? []);
  const defaults = modifiers.flatMap(({ contexts: [first, other] }) => (first?.name && other ? [first.name] : []));
  const taken = new Set<string>();
  const others = modifiers.flatMap((modifier) =>
    modifier.contexts.slice(1).map((context): PlannedTheme => {
      const name = taken.has(context.name) ? `${modifier.name}-${context.name}` : context.name;
      taken.add(name);
      return { theme: themeOf([name], false), sets: () => merge(chosen(modifier, context)) };
    }),
  );
  return [{ theme: themeOf(defaults, true), sets: () => merge(chosen()) }, ...others];
}
