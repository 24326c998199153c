import { compareText, groupBy, unique } from "../../../model/collections.ts";
import { code, HOLE } from "../../../model/message.ts";
import { type DataNode, memberAt, stringAt } from "../../../syntax/data-tree.ts";
import { folderOf, isWithin, resolveInside } from "../../../tree/paths.ts";
import { anyOf, isTame } from "../../../workspace/globs.ts";
import { isProduct, type SourceFile } from "../../../workspace/workspace.ts";
import type { Analysis } from "../../analysis.ts";
import { packageOf } from "../../graph/packages.ts";
import type { Unread } from "../../lookup.ts";
import { alternativesAmong } from "./alternatives.ts";
import { configData } from "./data.ts";
import { type Plan, themeOf } from "./plan.ts";
import { unreadSource } from "./resolver.ts";
import { setsIn } from "./token-set.ts";

/** How a config turns tokens into custom properties. */
export interface Platform {
  /** Undefined when it cannot be read. */
  readonly prefix: string | undefined;
  /** With its transform group written out. One that cannot be read is a hole. */
  readonly transforms: readonly string[];
  readonly basePxFontSize: number;
  /** The stylesheets that it writes, as far as they can be read. */
  readonly destinations: readonly string[];
}

const STYLESHEET_GROUP = ["name/kebab", "size/rem"];
/** The transforms of each group that bear on a custom property's name or value. */
const GROUPS: ReadonlyMap<string, readonly string[]> = new Map([
  ["css", STYLESHEET_GROUP],
  ["scss", STYLESHEET_GROUP],
  ["less", STYLESHEET_GROUP],
  ["web", ["name/kebab", "size/px"]],
  ["js", ["name/pascal", "size/rem"]],
  ["tokens-studio", ["ts/resolveMath", "ts/size/px", "size/rem", "name/camel"]],
]);

/** The plan of each config. One whose sources cannot be read has no sets, and still has its platform. */
export function styleDictionaryPlans(analysis: Analysis, files: readonly SourceFile[]): Plan[] {
  const plans = files.filter(mayBeConfig).flatMap((file) =>
    configData(analysis, file)
      .filter((config) => memberAt(config, "platforms")?.members)
      .map((config) => planOf(analysis, file, config)),
  );
  return [...groupBy(plans, ({ origin }) => packageOf(analysis, origin)).values()].flatMap(asThemes);
}

function mayBeConfig(file: SourceFile): boolean {
  const { format, text } = file;
  if (!isProduct(file) || (format.reader !== "tokens" && format.reader !== "script")) return false;
  return text.includes("platforms") && /\b(source|include)\b/.test(text) && /transform|format/.test(text);
}

/** Configs of one package that write the same names are its themes. */
function asThemes(plans: readonly Plan[]): Plan[] {
  const candidates = plans.map((plan) => ({
    item: plan,
    path: [plan.origin.path, ...(plan.platform?.destinations ?? [])].join("/"),
    names: plan.sets.flatMap(({ tokens }) => tokens.map(({ name }) => `${plan.platform?.prefix} ${name}`)),
  }));
  const written = alternativesAmong(candidates.filter(({ item }) => item.platform));
  const themed = written.map(({ item, switches }) => ({
    ...item,
    themes: [{ theme: themeOf(switches, switches.length === 0), sets: () => item.sets }],
  }));
  // One for another platform adds nothing to a config that builds its sources for the web.
  const built = new Set(themed.flatMap(({ sets }) => sets));
  return [...themed, ...plans.filter(({ platform, sets }) => !platform && !sets.some((set) => built.has(set)))];
}

function planOf(analysis: Analysis, origin: SourceFile, config: DataNode): Plan {
  const globs = ["include", "source"].flatMap((key) => stringsIn(memberAt(config, key)));
  const isKnown = !config.members?.has(HOLE) && !globs.some((glob) => glob.includes(HOLE));
  // Its paths start where the build is run, which it does not say.
  const folders = unique([packageOf(analysis, origin).folder, folderOf(origin.path), ""]);
  const tries = folders.map((folder) => ({
    folder,
    matches: globs.map((glob) => filesMatching(analysis, folder, glob)),
  }));
  const { folder, matches } = tries.find((each) => each.matches.some((files) => files.length > 0)) ?? {
    folder: packageOf(analysis, origin).folder,
    matches: [],
  };
  const files = isKnown ? matches.flat().filter((file) => file !== origin) : [];
  const sets = files.flatMap((file) => setsIn(analysis, file));
  const unread = globs
    .filter((glob, at) => matches[at]?.length === 0 && (glob.includes("node_modules") || !resolveInside(folder, glob)))
    .map((glob) => unreadSource(origin, glob));
  return {
    origin,
    tool: "Style Dictionary",
    sets: unique(sets),
    themes: [{ theme: themeOf([], true), sets: () => sets }],
    unread: [...unread, ...addedByCode(origin, config)],
    platform: platformOf(config, folder),
  };
}

/** Tokens that the config brings in by other means than files that we can read. */
function addedByCode(origin: SourceFile, config: DataNode): Unread[] {
  const preprocessors = stringsIn(memberAt(config, "preprocessors")).filter((name) => name !== "tokens-studio");
  const key = preprocessors.length > 0 ? "preprocessors" : ["tokens", "parsers"].find((each) => memberAt(config, each));
  if (!key) return [];
  const why = `it may come from the ${code(key)} of ${code(origin.path)}, which the run does not evaluate`;
  return [{ why, remedy: "run the build to see whether it resolves" }];
}

function stringsIn(node: DataNode | undefined): string[] {
  return (node?.items ?? (node ? [node] : [])).map((item) => stringAt(item) ?? HOLE);
}

function filesMatching({ files }: Analysis, folder: string, glob: string): SourceFile[] {
  const ups = /^(?:\.\.?\/)*/.exec(glob)?.[0] ?? "";
  const [base, rest] = [resolveInside(folder, ups || "."), glob.slice(ups.length)];
  if (base === undefined || rest === "" || rest.startsWith("!") || !isTame(rest)) return [];
  const isMatch = anyOf([rest], { dot: false });
  return files
    .filter(({ path }) => isWithin(path, base) && isMatch(path.slice(base ? base.length + 1 : 0)))
    .sort((a, b) => compareText(a.path, b.path));
}

function platformOf(config: DataNode, folder: string): Platform | undefined {
  const stylesheetsOf = (platform: DataNode): string[] =>
    (memberAt(platform, "files")?.items ?? []).flatMap((file) => {
      const destination = stringAt(file, "destination") ?? HOLE;
      const isCss = stringAt(file, "format") === "css/variables" || destination.endsWith(".css");
      return isCss ? [(stringAt(platform, "buildPath") ?? "") + destination] : [];
    });
  const platforms = [...(memberAt(config, "platforms")?.members?.values() ?? [])];
  const platform = platforms.find((each) => stylesheetsOf(each).length > 0) ?? memberAt(config, "platforms", "css");
  if (!platform?.members) return undefined;
  const prefix = stringAt(platform, "prefix") ?? (platform.members.has(HOLE) ? HOLE : "");
  const group = stringAt(platform, "transformGroup");
  const base = memberAt(platform, "basePxFontSize")?.value;
  return {
    prefix: prefix.includes(HOLE) ? undefined : prefix,
    transforms: [...(group ? (GROUPS.get(group) ?? [HOLE]) : []), ...stringsIn(memberAt(platform, "transforms"))],
    basePxFontSize: typeof base === "number" && base > 0 ? base : 16,
    destinations: platforms
      .flatMap(stylesheetsOf)
      .flatMap((path) => (path.includes(HOLE) ? [] : (resolveInside(folder, path) ?? []))),
  };
}
