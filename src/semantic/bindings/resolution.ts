import { memoize } from "../../model/collections.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Placed } from "../declarations.ts";
import { type Entry, entriesOf, mayBeLoadedWith } from "../graph/entries.ts";
import type { Unread } from "../lookup.ts";
import { type Environment, environmentsAt } from "../themes/environments.ts";
import { isRootRule, rootDefinitions } from "../themes/root-rules.ts";
import { tokensByVariable } from "../tokens/tokens.ts";
import { winnerAtRoot } from "./root-cascade.ts";
import { settersOf } from "./setters.ts";
import { hasCommittedOutput } from "./templates.ts";
import { unreadSupplierOf, variableIn } from "./variables.ts";

/** What a `var()` finds where it stands. */
export type Resolution =
  | { readonly state: "found" }
  | { readonly state: "absent" }
  | { readonly state: "unknown"; readonly unread: Unread }
  | {
      readonly state: "in some themes";
      readonly lacking: Environment;
      readonly definition: SourceFile;
      readonly certain: boolean;
      /** Something that was not read may give it a value there. */
      readonly isExcused: boolean;
    }
  /** It is not certain where a bundler may load what no import shows. */
  | { readonly state: "not loaded"; readonly entry: Entry; readonly definition: SourceFile; readonly certain: boolean };

const FOUND: Resolution = { state: "found" };

/** The files that give a custom property a value. */
function definersOf(analysis: Analysis, name: string): SourceFile[] {
  const { rules, registered, code } = settersOf(analysis);
  return [
    ...(rootDefinitions(analysis).get(name) ?? []).map(({ rule }) => rule.file),
    ...[...(rules.get(name) ?? []), registered.get(name)].flatMap((placed) => placed?.file ?? []),
    ...(code.get(name) ?? []).filter((file) => !hasCommittedOutput(analysis, file)),
  ];
}

/** `root` when only root rules set it, so that each theme has to be asked. */
const resolutionsIn = query((analysis, file: SourceFile) =>
  memoize((name: string): Resolution | "root" => {
    const entries = entriesOf(analysis, file);
    const lookups = entries.map((entry) => variableIn(analysis, entry, name));
    const sources = lookups.flatMap((lookup) => (lookup.state === "found" ? lookup.value : []));
    const [entry] = entries;
    if (sources.some((source) => source !== "root")) return FOUND;
    if (sources.length > 0) return strayDefinition(analysis, entries, name) ?? "root";
    const definers = definersOf(analysis, name);
    if (definers.some((definer) => mayBeLoadedWith(analysis, file, definer))) return FOUND;
    const doubt = lookups.find((lookup) => lookup.state === "unknown");
    const [definition] = definers.filter(({ role }) => role !== "external");
    if (doubt) return doubt;
    // A page that links nothing may be put into one that does, and a library is shown in its user's.
    const isGuest = entry.kind === "bare" || (entry.kind === "package" && entry.package.published);
    return definition ? { state: "not loaded", entry, definition, certain: !isGuest } : { state: "absent" };
  }),
);

/** An app whose imports were all followed does not load a stylesheet that nothing imports. */
function strayDefinition(analysis: Analysis, entries: readonly Entry[], name: string): Resolution | undefined {
  const [entry] = entries;
  const definers = entries.every(({ isClosed }) => isClosed) ? definersOf(analysis, name) : [];
  const isImported = (file: SourceFile): boolean => entries.some((each) => each.load(file)?.root.path === each.name);
  const [definition] = definers;
  if (!entry || !definition || definers.some(isImported) || unreadSupplierOf(analysis, entry, name)) return undefined;
  return { state: "not loaded", entry, definition, certain: false };
}

export function resolveVariable(analysis: Analysis, at: Placed, name: string): Resolution {
  const resolution = resolutionsIn(analysis, at.file)(name);
  if (resolution !== "root") return resolution;
  const definitions = rootDefinitions(analysis).get(name) ?? [];
  const [first] = definitions;
  if (!first || definitions.some(({ rule }) => rule.on.length + rule.off.length === 0)) return FOUND;
  // Wherever a mixin is included, it brings its own definitions.
  if (at.block.kind === "template" && at.block.declarations.some(({ property }) => property === name)) return FOUND;
  const lacking = environmentsAt(analysis, at).find(
    (environment) =>
      variableIn(analysis, environment.entry, name).state === "found" &&
      !winnerAtRoot(analysis, environment, name, true) &&
      isInForce(analysis, at, environment),
  );
  if (!lacking) return FOUND;
  const isExcused = unreadSupplierOf(analysis, lacking.entry, name) !== undefined;
  // A mixin, or a selector that is not understood, may hold only under the theme that has it.
  const { kind, selectors, conditions } = at.block;
  const around = [...selectors, ...conditions].join().toLowerCase();
  const mayBeThemed =
    kind === "template" || /@include|\ue000/.test(around) || first.rule.on.some((theme) => around.includes(theme));
  return { state: "in some themes", lacking, definition: first.file, certain: !mayBeThemed, isExcused };
}

/** A token's own definition matters only in the themes that keep it. */
function isInForce(analysis: Analysis, at: Placed, environment: Environment): boolean {
  const { property } = at.declaration;
  if (!property.startsWith("--") || !isRootRule(analysis, at)) return true;
  return winnerAtRoot(analysis, environment, property, true)?.definition.declaration === at.declaration;
}

/** Whether the project's own source defines a name for the file at a path. `byImport` asks for more than an assumption. */
export function isDefinedByProject(analysis: Analysis, path: string, name: string, byImport: boolean): boolean {
  const file = analysis.byPath.get(path);
  const documents = (tokensByVariable(analysis).get(name) ?? [])
    .filter(({ document }) => document)
    .map((token) => token.file);
  const own = [...definersOf(analysis, name), ...documents].filter(
    ({ role }) => role !== "external" && role !== "vendored",
  );
  if (!file) return !byImport && own.length > 0;
  return own.some((definer) =>
    entriesOf(analysis, file).some((entry) =>
      byImport ? entry.load(definer)?.when === "always" : entry.load(definer),
    ),
  );
}
