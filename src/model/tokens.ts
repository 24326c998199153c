/** What a report says of the design system itself. */

/** What a token comes to in one theme on each side, with aliases written out. A colour is in hex. */
export interface ThemeValue {
  /** Empty for the default theme. */
  readonly theme: string;
  readonly before: string | null;
  readonly after: string | null;
}

export const TOKEN_CHANGES = ["changed", "renamed", "deprecated", "removed", "added"] as const;

/** One edited definition, with `before` and `after` as they are written. The other keys are of the token as a whole. */
export interface TokenChange extends ThemeValue {
  readonly name: string;
  /** The places that read it, through aliases and utilities too: in the head, or if it was removed in the base. */
  readonly uses?: number | undefined;
  readonly change: (typeof TOKEN_CHANGES)[number];
  readonly formerly?: string | undefined;
  /** In the base, if it was removed. */
  readonly path?: string | undefined;
  readonly line?: number | undefined;
  readonly values: readonly ThemeValue[];
}

export const TOKEN_KINDS = ["color", "space", "radius", "font-size", "other"] as const;

export interface TokenSummary {
  readonly name: string;
  readonly path: string;
  readonly line: number;
  readonly kind: (typeof TOKEN_KINDS)[number];
  /** The default theme's, and each other theme's that differs. */
  readonly values: readonly { readonly theme: string; readonly value: string }[];
  /** Of a length, in the default theme. */
  readonly pixels?: number | undefined;
  readonly uses: number;
  /** Nothing reads it, or may. */
  readonly isUnused: boolean;
  readonly isDeprecated: boolean;
}

export interface InstallStep {
  readonly command: string;
  readonly folder: string;
}

/** A package whose stylesheets or tokens the project imports. */
export interface StylePackage extends InstallStep {
  readonly name: string;
  readonly isInstalled: boolean;
}

/** The whole system of one tree. It is worked out only for an output that shows it. */
export interface Inventory {
  readonly tokens: readonly TokenSummary[];
  readonly packages: readonly StylePackage[];
  readonly folders: readonly { readonly path: string; readonly throughTokens: number; readonly literal: number }[];
}
