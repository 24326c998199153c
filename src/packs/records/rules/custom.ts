import { type Document, holdsConventions, type Records } from "../model/records.ts";

/** Whether most of the other records break the rule too, which makes it no convention of this project. */
export function isCustomary(records: Records, faulty: readonly Document[]): boolean {
  return !holdsConventions(records) && faulty.length > 1 && faulty.length * 2 > records.decisions.length;
}
