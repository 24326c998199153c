import { groupBy } from "../../../model/collections.ts";
import { nearestName } from "../../../syntax/values/spelling.ts";
import { folderOf, nameOf } from "../../../tree/paths.ts";
import { allPaths } from "../model/paths.ts";
import { perRecords, type Records } from "../model/records.ts";

/** Past this many, comparing every name with every dead path would take quadratic time. */
const MOST_SIBLINGS = 500;

const byName = perRecords((records) => groupBy(allPaths(records), (path) => nameOf(path).toLowerCase()));
const byFolder = perRecords((records) => groupBy(allPaths(records), folderOf));

/** The files and folders with the name that a path ends in, in any letter case. */
export function namesakesOf(records: Records, path: string): readonly string[] {
  return byName(records).get(nameOf(path).normalize().toLowerCase()) ?? [];
}

/** What a path that does not exist probably means: the file as it was renamed, its one namesake, or a near sibling. */
export function nearestPath(records: Records, path: string): string | undefined {
  const [namesake, rival] = namesakesOf(records, path);
  const moved = records.change?.renames.get(path) ?? (rival ? undefined : namesake);
  const siblings = byFolder(records).get(folderOf(path)) ?? [];
  if (moved || siblings.length > MOST_SIBLINGS) return moved;
  // Two records of different days are not a slip apart.
  const words = (name: string): string => nameOf(name).replace(/^[\d-]+/, "");
  const near = nearestName(words(path), siblings.map(words))?.name;
  return siblings.find((each) => words(each) === words(path)) ?? siblings.find((each) => words(each) === near);
}
