import type { CookieData } from "puppeteer-core";

/** What a visitor's browser holds before a page is opened. */
export interface Session {
  /** `localStorage`, by origin. */
  readonly storage: Readonly<Record<string, Readonly<Record<string, string>>>>;
  readonly cookies: readonly CookieData[];
  readonly auth?: { readonly username: string; readonly password: string } | undefined;
  /** Values that no report may show. */
  readonly secrets: readonly string[];
}

export const NO_SESSION: Session = { storage: {}, cookies: [], secrets: [] };

/** The length stays, since the browser addresses text by offset. */
export function concealed(text: string, secrets: readonly string[]): string {
  return secrets.reduce((shown, secret) => shown.replaceAll(secret, "x".repeat(secret.length)), text);
}
