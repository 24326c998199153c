export type Version = 3 | 4;

/** One of Tailwind's own compilers, loaded with one project's theme, variants and plugins. */
export interface Compiler {
  readonly version: Version;
  /** As a class spells it: `tw:` in version 4, `tw-` in version 3. */
  readonly prefix: string;
  /** The custom properties that it writes for the whole page, by the name that they are written under. */
  readonly variables: ReadonlyMap<string, Variable>;
  /** The shades of its own palette, such as `red-500`, whether or not the theme keeps them. */
  readonly paletteSteps: ReadonlySet<string>;
  readonly keyframes: readonly string[];
  readonly hasPreflight: boolean;
  /** The utilities that take a value, such as `bg` and `grid-cols`, without the prefix. */
  readonly roots: ReadonlySet<string>;
  /** The utilities that take none, without the prefix. */
  readonly staticNames: readonly string[];
  /** The named values that follow a root. Version 4 also takes numbers that it does not list. */
  stepsOf(root: string): readonly string[];
  variantNames(): readonly string[];
  /** Empty when the class makes no CSS. */
  cssOf(name: string): string;
  /** Whether the class is one of the project's own rules, which version 3 takes in from `@layer`. */
  isOwnRule(name: string): boolean;
  /** The classes that make CSS, in the order in which it writes them. Version 3 leaves those of one kind as they are given. */
  sorted(names: readonly string[]): string[];
  /** A value with `theme()` and Tailwind's other functions worked out. Undefined where the build would fail. */
  evaluate(value: string): string | undefined;
}

export interface Variable {
  readonly value: string;
  /** Tailwind's own, and not the project's. */
  readonly isDefault: boolean;
}

export function stepsOfPalette(colors: object): Set<string> {
  const hues = Object.entries(Object.getOwnPropertyDescriptors(colors));
  // Version 3 prints a warning from the getter of each hue that it has renamed.
  return new Set(
    hues.flatMap(([hue, { value }]) =>
      typeof value === "object" ? Object.keys(value).map((shade) => `${hue}-${shade}`) : [],
    ),
  );
}

/** Stands in a theme for a value that could not be read, so that the classes which read it still compile. */
export const UNREAD_VALUE = "var(--tw-unread)";
/** The same for a colour, in the one form that version 3 gives an opacity to. */
export const UNREAD_COLOR = `rgb(${UNREAD_VALUE} / <alpha-value>)`;
/** Stands in a section of a theme for the keys that could not be read. If `bg-unreadkey` compiles, any `bg-*` may. */
export const UNREAD_KEY = "unreadkey";
