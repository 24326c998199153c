import { folderOf, foldersUp, nameOf } from "../../../tree/paths.ts";
import type { Decision } from "./records.ts";
import { statusOf } from "./status.ts";

/** A number or a date, after a prefix such as `ADR-`. */
const ORDINAL = /^(?:\p{L}{1,12}[-_ ]|adr)?\d/iu;
/** A record with attachments has a folder to itself. */
const RECORD_FOLDER = /^(adr[-_]?)?\d[\d-]*[-_]\p{L}/iu;
const INDEX = /^(readme|_?index)\./i;
/** `README.md`, `AGENTS.md`, `CLAUDE.local.md`: a name in capitals is one that tools look for. */
const ASIDE = /^[A-Z_-]+\./;
const TEMPLATE = /(^|[-_.])templates?[-_.]/i;
/** A numbered record may well be about a template. */
const ABOUT_A_TEMPLATE = /^(adr[-_]?)?0*[1-9][\d-]*-(?!template\.)/i;

/** The innermost of the folders that holds the path. */
export function folderHolding(path: string, folders: ReadonlySet<string>): string | undefined {
  return foldersUp(path).find((folder) => folders.has(folder));
}

/**
 * The name that orders a record: its file's, or its folder's if it is that folder's index. Undefined for what lies
 * beside the records, such as the index and the templates.
 */
export function recordNameOf(path: string, folder: string): string | undefined {
  const [name, parent] = [nameOf(path), folderOf(path)];
  if (/(^|\/)[._]?templates?\//i.test(path.slice(folder.length))) return undefined;
  if (INDEX.test(name))
    return parent !== folder && RECORD_FOLDER.test(nameOf(parent)) ? `${nameOf(parent)}.md` : undefined;
  return ASIDE.test(name) || (TEMPLATE.test(name) && !ABOUT_A_TEMPLATE.test(name)) ? undefined : name;
}

export function isOrdered(name: string): boolean {
  return ORDINAL.test(name);
}

/** A page of notes among the records has none of a record's marks, and nor has an attachment in a record's folder. */
export function isDecision(document: Decision): boolean {
  const { name, folder, file, headings } = document;
  const isAttached = folderOf(file.path) !== folder && RECORD_FOLDER.test(nameOf(folderOf(file.path)));
  if (isAttached && !INDEX.test(nameOf(file.path))) return statusOf(document) !== undefined && isOrdered(name);
  const hasHeading = (pattern: RegExp): boolean => headings.some(({ key }) => pattern.test(key));
  return (
    isOrdered(name) || (hasHeading(/^context\b/) && hasHeading(/^decision\b/)) || statusOf(document)?.isUsual === true
  );
}
