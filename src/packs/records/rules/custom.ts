import { groupBy } from "../../../model/collections.ts";
import { type Decision, holdsConventions, type Records } from "../model/records.ts";

/** The records of each folder, since two packages may keep theirs in different ways. */
export function logsOf({ decisions }: Records): Decision[][] | false {
  return decisions.length > 0 && [...groupBy(decisions, ({ folder }) => folder).values()];
}

/** Whether at least half of the folder's records break the rule, which makes it no convention of this project. */
export function isCustomary(records: Records, faulty: readonly Decision[], log: readonly Decision[]): boolean {
  return !holdsConventions(records) && faulty.length > 1 && faulty.length * 2 >= log.length;
}
