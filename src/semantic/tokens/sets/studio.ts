import { groupBy, unique } from "../../../model/collections.ts";
import { type DataNode, memberAt, stringAt } from "../../../syntax/data-tree.ts";
import { folderOf, nameOf } from "../../../tree/paths.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import type { Analysis } from "../../analysis.ts";
import { exportedData } from "./data.ts";
import { type Modifier, type Plan, schemeNamedBy, themesOver } from "./plan.ts";
import { setsIn, type TokenSet } from "./token-set.ts";

/** An entry of `$themes`. */
interface StudioTheme {
  readonly name: string;
  readonly group: string;
  readonly source: readonly TokenSet[];
  readonly enabled: readonly TokenSet[];
}

/** The plan of a Tokens Studio file, or of the folder that a `$themes.json` or a `$metadata.json` stands in. */
export function studioPlan(analysis: Analysis, origin: SourceFile): Plan | undefined {
  const project = projectOf(analysis, origin);
  if (!project) return undefined;
  const { order, entries, setsNamed } = project;
  const themes = entries.map((entry): StudioTheme => {
    const selected = [...(memberAt(entry, "selectedTokenSets")?.members ?? [])];
    const setsThatAre = (status: string): TokenSet[] =>
      selected.flatMap(([name, { value }]) => (value === status ? setsNamed(name) : []));
    const [name = "", group = ""] = [stringAt(entry, "name"), stringAt(entry, "group")];
    return { name: name.toLowerCase(), group, source: setsThatAre("source"), enabled: setsThatAre("enabled") };
  });
  const ordered = unique(order.flatMap(setsNamed));
  const modifiers = themes.length > 0 ? modifiersOf(themes) : [withoutThemes(ordered)];
  const sets = unique(
    modifiers.flatMap(({ contexts }) => contexts.flatMap((each) => [...each.source, ...each.enabled])),
  );
  if (sets.length === 0) return undefined;
  const places = new Map(ordered.map((set, place) => [set, place]));
  const inOrder = (list: readonly TokenSet[]): TokenSet[] =>
    unique(list).sort((a, b) => (places.get(a) ?? ordered.length) - (places.get(b) ?? ordered.length));
  const merge = (chosen: readonly StudioTheme[]): TokenSet[] => [
    ...inOrder(chosen.flatMap(({ source }) => source)),
    ...inOrder(chosen.flatMap(({ enabled }) => enabled)),
  ];
  return { origin, tool: "Tokens Studio", sets, themes: themesOver(modifiers, merge), unread: [] };
}

interface StudioProject {
  readonly order: readonly string[];
  readonly entries: readonly DataNode[];
  setsNamed(name: string): readonly TokenSet[];
}

function projectOf(analysis: Analysis, origin: SourceFile): StudioProject | undefined {
  const orderIn = (metadata: DataNode | undefined): string[] =>
    (memberAt(metadata, "tokenSetOrder")?.items ?? []).flatMap((item) => stringAt(item) ?? []);
  if (origin.facts.tokens?.format === "Tokens Studio") {
    const root = exportedData(analysis, origin);
    const sets = groupBy(setsIn(analysis, origin), ({ name }) => name);
    const order = [...orderIn(memberAt(root, "$metadata")), ...sets.keys()];
    return { order, entries: memberAt(root, "$themes")?.items ?? [], setsNamed: (name) => sets.get(name) ?? [] };
  }
  if (!nameOf(origin.path).startsWith("$")) return undefined;
  const folder = folderOf(origin.path);
  const fileNamed = (name: string): SourceFile | undefined =>
    analysis.byPath.get(folder ? `${folder}/${name}.json` : `${name}.json`);
  const [themes, metadata] = [fileNamed("$themes"), fileNamed("$metadata")];
  if (origin !== (themes ?? metadata)) return undefined;
  return {
    order: orderIn(metadata && exportedData(analysis, metadata)),
    entries: (themes && exportedData(analysis, themes)?.items) ?? [],
    setsNamed(name: string): readonly TokenSet[] {
      const file = fileNamed(name);
      return file ? setsIn(analysis, file) : [];
    },
  };
}

/** A group is a choice. Themes in no group are one choice only where they define the same names. */
function modifiersOf(themes: readonly StudioTheme[]): Modifier<StudioTheme>[] {
  const groupOfName = new Map<string, string>();
  const groupOf = ({ name, group, enabled }: StudioTheme): string => {
    if (group) return group;
    const names = enabled.flatMap(({ tokens }) => tokens.map((token) => token.name));
    const shared = names.find((each) => groupOfName.has(each));
    const chosen = groupOfName.get(shared ?? "") ?? name;
    for (const each of names) if (!groupOfName.has(each)) groupOfName.set(each, chosen);
    return chosen;
  };
  return [...groupBy(themes, groupOf)].map(([name, contexts]) => ({ name, contexts }));
}

/** With no themes the last set wins, and a designer switches the dark ones on by hand. */
function withoutThemes(sets: readonly TokenSet[]): Modifier<StudioTheme> {
  const isDark = ({ name, file }: TokenSet): boolean => schemeNamedBy(name || nameOf(file.path)) === "dark";
  const [dark, rest] = [sets.filter(isDark), sets.filter((set) => !isDark(set))];
  const all: StudioTheme = { name: "", group: "", source: [], enabled: sets };
  if (dark.length === 0 || rest.length === 0) return { name: "", contexts: [all] };
  return {
    name: "",
    contexts: [
      { ...all, enabled: rest },
      { ...all, name: "dark", source: rest, enabled: dark },
    ],
  };
}
