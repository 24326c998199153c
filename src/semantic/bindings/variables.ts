import { memoize, unique } from "../../model/collections.ts";
import { code, HOLE } from "../../model/message.ts";
import { anyOf } from "../../workspace/globs.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { type Entry, entryOfPackage } from "../graph/entries.ts";
import { type Package, packageOf, packagesAround } from "../graph/packages.ts";
import { ABSENT, found, type Lookup, type Unread, unknown } from "../lookup.ts";
import { scriptVariable } from "../scripts/theme-tokens.ts";
import { tailwindVariable } from "../tailwind/variables.ts";
import { type Environment, environmentsIn } from "../themes/environments.ts";
import { rootDefinitions } from "../themes/root-rules.ts";
import { builtVariable } from "../tokens/sets/sets.ts";
import { tokenUnder } from "../tokens/token.ts";
import {
  belongsToLibrary,
  isSetByLibrary,
  mostRenderedUninstalled,
  unreadImportFor,
  unseenLibraryFor,
} from "./libraries.ts";
import { isTemplate } from "./names.ts";
import { namesReadIn } from "./readers.ts";
import { settersOf } from "./setters.ts";
import { hasCommittedOutput, mayBuild } from "./templates.ts";
import type { Value } from "./values.ts";

/**
 * Who sets a custom property. With `root`, only root rules do, so a theme may lack it. With `element`, a rule or a
 * script sets it on some element. With `outside`, a token set, Tailwind, a library or the config vouches for it.
 */
export type Source = "root" | "element" | "outside";

/** Whether the config says that something outside the repository sets the name. */
export const isListedExternal = query(({ tokenSettings: { external } }: Analysis): ((name: string) => boolean) =>
  external.length > 0 ? anyOf(external) : () => false,
);

/** Whether a custom property exists in an entry, in any of its themes. */
export function variableIn(analysis: Analysis, entry: Entry, name: string): Lookup<Source> {
  return lookupsIn(analysis, entry)(name);
}

const lookupsIn = query((analysis: Analysis, entry: Entry) =>
  memoize((name: string): Lookup<Source> => {
    const seen = seenIn(analysis, entry)(name);
    const unread = seen.state === "absent" ? unreadSupplierOf(analysis, entry, name) : undefined;
    return unread ? unknown(unread) : seen;
  }),
);

/** What the files that were read say of a name. */
const seenIn = query((analysis: Analysis, entry: Entry) =>
  memoize((name: string): Lookup<Source> => {
    const { rules, registered, code: scripts } = settersOf(analysis);
    const isLoaded = (file: SourceFile | undefined): boolean => file !== undefined && entry.load(file) !== undefined;
    const setsItself = (file: SourceFile): boolean => isLoaded(file) && !hasCommittedOutput(analysis, file);
    if (rules.get(name)?.some(({ file }) => isLoaded(file)) || isLoaded(registered.get(name)?.file))
      return found("element");
    if (scripts.get(name)?.some(setsItself)) return found("element");
    const outside = fromOutside(analysis, entry, name);
    if (outside.state === "found") return outside;
    const atRoot = rootDefinitions(analysis).get(name) ?? [];
    return atRoot.some(({ rule }) => isLoaded(rule.file)) ? found("root") : outside;
  }),
);

/** With fewer, they may all be slips. */
const FEWEST_SUPPLIED = 10;

/**
 * A component may load its library's stylesheet, but so few do that one which is not installed is no excuse for a slip.
 * It is one where a package has no definition for most of what it reads.
 */
const uninstalledKitOf = query((analysis: Analysis, own: Package): Unread | undefined => {
  const entry = entryOfPackage(analysis, own);
  const read = unique(own.files.filter(isProduct).flatMap((file) => [...namesReadIn(analysis, file)]));
  const names = read.filter((name) => !isTemplate(name) && !belongsToLibrary(analysis, entry, name));
  const missing = names.filter((name) => seenIn(analysis, entry)(name).state === "absent");
  const isSupplied = missing.length >= FEWEST_SUPPLIED && missing.length * 2 > names.length;
  return isSupplied ? mostRenderedUninstalled(analysis, own) : undefined;
});

function fromOutside(analysis: Analysis, entry: Entry, name: string): Lookup<"outside"> {
  if (isListedExternal(analysis)(name) || isSetByLibrary(analysis, entry, name)) return found("outside");
  const lookups = [
    builtVariable(analysis, entry, name),
    tailwindVariable(analysis, entry, name),
    scriptVariable(analysis, environmentsIn(analysis, entry)[0], name),
  ];
  if (lookups.some(({ state }) => state === "found")) return found("outside");
  return lookups.find((lookup) => lookup.state === "unknown") ?? ABSENT;
}

/** Something that the run could not read, and that may define this very name. */
export function unreadSupplierOf(analysis: Analysis, entry: Entry, name: string): Unread | undefined {
  const { unread } = settersOf(analysis);
  const broken = unread.get(name)?.find((file) => entry.load(file));
  if (broken) {
    const why = `it may be defined in ${code(broken.path)}, which could not be read to the end`;
    return { why, remedy: `mend ${code(broken.path)}` };
  }
  const remedy = `list the names under ${code("tokens.external")} in the config`;
  const imported = unreadImportFor(analysis, entry, name);
  const library = imported && !imported.isUnlikely ? imported : unseenLibraryFor(analysis, entry, name);
  if (library) return library;
  // A plugin's page lies inside the app that shows it, and is handed that app's variables.
  const hosts = entry.kind === "bare" ? [] : packagesAround(analysis, entry.package).filter(({ manifest }) => manifest);
  const host = rootDefinitions(analysis)
    .get(name)
    ?.find(({ rule }) => hosts.includes(packageOf(analysis, rule.file)) && !entry.load(rule.file));
  if (host) return { why: `it may be handed over by the app around it, from ${code(host.rule.file.path)}`, remedy };
  const builder = builderOf(analysis, entry, name);
  if (builder) return { why: `it may be one of the names that ${code(builder.path)} builds`, remedy };
  return (
    (entry.kind === "page" || entry.kind === "bare" ? undefined : uninstalledKitOf(analysis, entry.package)) ?? imported
  );
}

/** A script or a template of the entry that may put this name together, and set it. */
export function builderOf(analysis: Analysis, entry: Entry, name: string): SourceFile | undefined {
  return settersOf(analysis).templates.find(
    ({ template, file }) =>
      file.role !== "generated" &&
      entry.load(file) &&
      !hasCommittedOutput(analysis, file) &&
      (/\w/.test(template) || (file.role !== "vendored" && speaksOfStyles(analysis, file))) &&
      mayBuild(analysis, template, name),
  )?.file;
}

/** In any other script, a bare `--${name}` is the option of a command. */
const speaksOfStyles = query((_analysis, { text }: SourceFile) =>
  /style|css|setProperty|:root|var\(|theme|token|colou?r/i.test(text),
);

/** The value that a token set, Tailwind or a theme object gives a custom property which no root rule sets. */
export function suppliedValue(analysis: Analysis, environment: Environment, name: string): Value | undefined {
  const built = builtVariable(analysis, environment.entry, name);
  const token = built.state === "found" ? tokenUnder(built.value, environment.theme) : undefined;
  if (token?.value !== undefined) {
    const { file, anchor, start, end, value } = token;
    return { text: value, certain: !value.includes(HOLE), through: [{ name: token.name, file, anchor, start, end }] };
  }
  const lookups = [tailwindVariable(analysis, environment.entry, name), scriptVariable(analysis, environment, name)];
  const text = lookups.find((lookup) => lookup.state === "found")?.value;
  return text === undefined ? undefined : { text, certain: !text.includes(HOLE), through: [] };
}
