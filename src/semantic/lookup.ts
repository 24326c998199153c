/** What a run could not see, and so why a lookup has no answer. */
export interface Unread {
  /** One clause, as in "it may be supplied by `open-props`, which is imported but not installed". */
  readonly why: string;
  /** What would decide it, as in "run `npm ci --ignore-scripts` before the check". */
  readonly remedy: string;
  /** It is a script that is imported for its effect, which is seldom to load a stylesheet. */
  readonly isUnlikely?: boolean;
  /** It is a package that only needs installing. */
  readonly isUninstalled?: boolean;
}

/** Only `absent` can be a finding. */
export type Lookup<T> =
  | { readonly state: "found"; readonly value: T }
  | { readonly state: "absent" }
  | { readonly state: "unknown"; readonly unread: Unread };

export const ABSENT = { state: "absent" } as const;

export function found<T>(value: T): Lookup<T> {
  return { state: "found", value };
}

export function unknown(unread: Unread): Lookup<never> {
  return { state: "unknown", unread };
}
