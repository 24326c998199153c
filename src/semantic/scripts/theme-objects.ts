import type { Node } from "@babel/types";
import { unique } from "../../model/collections.ts";
import { nodesIn, spanOf, unwrap } from "../../syntax/script/tree.ts";
import { folderOf, nameOf } from "../../tree/paths.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { entriesOf } from "../graph/entries.ts";
import { packageOf } from "../graph/packages.ts";
import { soundsDark, themeNameOf } from "../themes/names.ts";
import { Evaluator } from "./evaluate.ts";
import { MUI, muiThemes } from "./mui.ts";
import { programOf } from "./programs.ts";
import {
  applied,
  callable,
  isNullish,
  libraryOf,
  likely,
  memberOf,
  optionsOf,
  type ScriptValue,
  stringOf,
  truthOf,
  UNKNOWN,
} from "./values.ts";

/** A theme that a script hands to its components. */
export interface ThemeObject {
  readonly library: "provider" | "mui" | "vanilla-extract";
  /** Empty for the default one. */
  readonly name: string;
  /** It is unknown where the provider is handed something that cannot be worked out. */
  readonly value: ScriptValue;
  /** The one that hands it over. */
  readonly file: SourceFile;
  /** It changes another provider's theme for one part of a page, and is no theme of the app. */
  readonly isForPart?: boolean;
  /** How the custom properties begin that its library writes for it, if it writes any. */
  readonly variablePrefix?: string | undefined;
}

const PROVIDER_PACKAGE =
  /^(styled-components|@emotion\/react|emotion-theming|@xstyled\/(emotion|styled-components))(\/|$)/;
const VANILLA_EXTRACT = "@vanilla-extract/css";

/** React's hooks that only keep a value. */
function reactLibrary(specifier: string): ScriptValue | undefined {
  if (specifier !== "react") return undefined;
  return libraryOf(specifier, { useMemo: (make = UNKNOWN) => applied(make, []), useCallback: (own = UNKNOWN) => own });
}

const finder = query((analysis) => new Evaluator(analysis, { library: reactLibrary }));

/** What each `<ThemeProvider theme={…}>` of the file may be handed. */
function providedIn(analysis: Analysis, file: SourceFile): ScriptValue[] {
  const imports = file.facts.links.flatMap((links) => Object.entries(links.imports));
  const tags = imports.filter(
    ([, { name, specifier = "" }]) => name === "ThemeProvider" && PROVIDER_PACKAGE.test(specifier),
  );
  const program = tags.length > 0 ? programOf(analysis, file) : undefined;
  const isProvider = (node: Node): node is Extract<Node, { type: "JSXOpeningElement" }> =>
    node.type === "JSXOpeningElement" &&
    tags.some(([tag]) => node.name.type === "JSXIdentifier" && node.name.name === tag);
  return (program ? nodesIn(program, isProvider) : []).flatMap(({ attributes }) => {
    const given = attributes.find((each) => each.type === "JSXAttribute" && each.name.name === "theme");
    if (given?.type !== "JSXAttribute" || !given.value) return [UNKNOWN];
    return optionsOf(finder(analysis).valueAt(file, spanOf(unwrap(given.value)))).filter((each) => !isNullish(each));
  });
}

function themesIn(analysis: Analysis, file: SourceFile): ThemeObject[] {
  const imports = (isWanted: (specifier: string) => boolean): boolean =>
    file.facts.imports.some(({ specifier }) => isWanted(specifier));
  const makesThemes =
    /\b(create|extend)(Global)?Theme\s*\(/.test(file.text) &&
    imports((each) => MUI.test(each) || each === VANILLA_EXTRACT);
  const made = (makesThemes ? finder(analysis).callsIn(file) : []).flatMap(
    ({ origin }): Omit<ThemeObject, "file">[] => {
      const { specifier = "", path = [], args = [] } = origin ?? {};
      if (!/^(create|extend)(Global)?Theme$/.test(path.at(-2) ?? "")) return [];
      if (MUI.test(specifier)) return muiThemes(args, path.at(-2) === "extendTheme");
      const value = args.findLast(({ kind }) => kind === "object");
      return value && specifier === VANILLA_EXTRACT
        ? [{ library: "vanilla-extract", name: nameOfObject(value), value }]
        : [];
    },
  );
  // A provider that is handed MUI's theme adds none of its own.
  const provided = providedIn(analysis, file).filter(
    (value) => value.kind !== "unknown" || !MUI.test(value.origin?.specifier ?? ""),
  );
  const own = provided.map((value) => ({ library: "provider" as const, name: nameOfObject(value), value }));
  return [...made, ...own].map((theme) => ({ ...theme, file }));
}

/** By its own word, by the name that it is declared under, or by its file. */
function nameOfObject(value: ScriptValue): string {
  if (!value.at) return "";
  const { file, start } = value.at;
  const declared = /(\w+)(?:\s*:[^=;{}]*)?\s*=\s*(?:\w+\([^(){}]*)?$/.exec(
    file.text.slice(Math.max(0, start - 100), start),
  )?.[1];
  const names = [
    stringOf(memberOf(value, "name")),
    declared,
    nameOf(file.path).replace(/\..*/, ""),
    nameOf(folderOf(file.path)),
  ];
  const name = names.map((each = "") => themeNameOf(each).name).find(Boolean) ?? "";
  const isDark = stringOf(memberOf(value, "mode")) === "dark" || truthOf(likely(memberOf(value, "isDark"))) === true;
  return isDark && !soundsDark(name) ? `${name}-dark` : name;
}

function isMadeFrom({ value, file, name }: ThemeObject, other: ThemeObject): boolean {
  const { at } = value;
  if (value.kind !== "object" || other.value.kind !== "object" || other.file === file || soundsDark(name)) return false;
  const theirs = new Set(other.value.members.values());
  const spreads = (place: ScriptValue["at"]): boolean =>
    /^\{\s*\.\.\./.test(place?.file.text.slice(place.start, place.start + 100) ?? "");
  const isShared = (member: ScriptValue): boolean => member.kind === "object" && theirs.has(member);
  return spreads(at) && !spreads(other.value.at) && [...value.members.values()].some(isShared);
}

/** The first light theme of each library in a package is its default. */
export const themeObjects = query((analysis): readonly ThemeObject[] => {
  const files = analysis.files.filter(
    (file) => isProduct(file) && file.facts.imports.length > 0 && file.text.includes("Theme"),
  );
  const byValue = new Map(files.flatMap((file) => themesIn(analysis, file)).map((theme) => [theme.value, theme]));
  const all = [...byValue.values()].toSorted((a, b) => Number(soundsDark(a.name)) - Number(soundsDark(b.name)));
  const settled = new Set<string>();
  return all.map((theme, at) => {
    const home = `${theme.library} ${entriesOf(analysis, theme.file)[0].package.folder}`;
    const isForPart = all.some((other) => isMadeFrom(theme, other));
    const isDefault = !settled.has(home) && theme.value.kind === "object" && !isForPart;
    if (isDefault) settled.add(home);
    return { ...theme, isForPart, name: isDefault ? "" : theme.name || `theme-${at + 1}` };
  });
});

/** Those that a file's components may be handed. A package with a provider of its own gets no other package's. */
export const themeObjectsFor = query((analysis, file: SourceFile): readonly ThemeObject[] => {
  const all = unique(
    entriesOf(analysis, file).flatMap((entry) => themeObjects(analysis).filter((theme) => entry.load(theme.file))),
  );
  const provided = all.filter(({ library }) => library === "provider");
  const foreign = provided.filter((theme) => packageOf(analysis, theme.file) !== packageOf(analysis, file));
  return foreign.length === provided.length ? all : all.filter((theme) => !foreign.includes(theme));
});

/** The libraries that hand a theme to a script, as they are under one theme. */
export function themedLibrary(specifier: string, theme: ScriptValue): ScriptValue | undefined {
  if (PROVIDER_PACKAGE.test(specifier) || MUI.test(specifier)) return libraryOf(specifier, { useTheme: () => theme });
  if (specifier !== VANILLA_EXTRACT) return reactLibrary(specifier);
  // A variable stands for the value that the theme gives it.
  const variables = (...args: ScriptValue[]): ScriptValue => {
    const own = args.findLast(({ kind }) => kind === "object");
    const isCovered =
      own?.kind === "object" &&
      theme.kind === "object" &&
      [...own.members.keys()].every((key) => theme.members.has(key));
    return isCovered ? theme : UNKNOWN;
  };
  const withClass = callable((...args) => ({ kind: "array", items: [UNKNOWN, variables(...args)] }));
  const library = libraryOf(specifier, {
    createGlobalTheme: variables,
    createThemeContract: variables,
    createGlobalThemeContract: variables,
  });
  library.members.set("createTheme", withClass);
  return library;
}
