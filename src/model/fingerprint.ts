import { hash } from "node:crypto";

/** What makes a finding the same finding after an edit. Never a line number, never wording. */
export interface Identity {
  readonly rule: string;
  readonly path: string | null;
  /** The structure that holds it: a selector with its conditions, an element, a token's path. */
  readonly anchor: string;
  /** The defect, normalised so that respelling it changes nothing. */
  readonly subject: string;
}

export function identityKey({ rule, path, anchor, subject }: Identity): string {
  return `${rule}\0${path ?? ""}\0${anchor}\0${subject}`;
}

/** `key` is the `identityKey`. */
export function fingerprint(key: string, occurrence: number): string {
  return digest(`${key}\0${occurrence}`, 16);
}

/** The first hex characters of sha256; twelve is the length that PDS §11 rule 3 publishes. */
export function digest(content: string | Uint8Array, length = 12): string {
  return hash("sha256", content).slice(0, length);
}
