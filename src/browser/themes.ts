import { unique } from "../model/collections.ts";
import { type Analysis, query } from "../semantic/analysis.ts";
import { entriesOf } from "../semantic/graph/entries.ts";
import { environmentsIn } from "../semantic/themes/environments.ts";
import { themeNameOf } from "../semantic/themes/names.ts";
import { isRoot, marksOf, switchOf } from "../semantic/themes/switches.ts";
import { alternativesOf } from "../syntax/values/selector.ts";
import { isProduct, type SourceFile } from "../workspace/workspace.ts";
import type { Scenario, ThemeSwitch } from "./config.ts";
import type { Tab } from "./tab.ts";
import { markRoot, type RootMark, rootClasses } from "./theme-in-page.ts";

/** A theme that a page is shown in, besides the one that it opens in. */
export interface PageTheme {
  readonly name: string;
  readonly scheme: "light" | "dark";
  /** The classes and attributes that switch it on. */
  readonly marks: readonly RootMark[];
  /** The config's way to switch it on, for which the page is loaded again. */
  readonly configured?: ThemeSwitch | undefined;
}

interface KeyedTheme {
  readonly name: string;
  readonly isDark: boolean;
  readonly keys: readonly string[];
}

/** Each way in which a class or an attribute of the root switches a theme on, in any entry. */
const keyedThemes = query((analysis: Analysis): readonly KeyedTheme[] => {
  const styled = analysis.files.filter(
    ({ role, facts }) => role !== "test" && role !== "external" && facts.blocks.length + facts.atRules.length > 0,
  );
  const themes = unique(styled.flatMap((file) => entriesOf(analysis, file)))
    .flatMap((entry) => environmentsIn(analysis, entry))
    .flatMap(({ theme: { name, switches, activations } }) =>
      activations.flatMap((each) =>
        each.by === "selector" && name !== "" ? [{ name, isDark: switches.has("dark"), keys: each.keys }] : [],
      ),
    );
  return [
    ...new Map(
      [...themes, ...styled.filter(isProduct).flatMap(restylingsIn)].map((theme) => [JSON.stringify(theme), theme]),
    ).values(),
  ];
});

/** A theme that sets no variable, and recolours the page under a key that says what it is: `[data-theme=night] body`. */
function restylingsIn({ facts }: SourceFile): KeyedTheme[] {
  const selectors = facts.blocks
    .filter(({ declarations }) => declarations.some(({ property }) => /^(color|background(-color)?)$/.test(property)))
    .flatMap((block) => block.selectors.filter((selector) => /body|html|:root/.test(selector)));
  return selectors.flatMap(alternativesOf).flatMap(({ compounds, subject }) => {
    const [key, ...others] = isRoot(subject) ? compounds.flatMap(marksOf) : [];
    const { name, isMarked } = themeNameOf(key ?? "");
    const isTheme = key && others.length === 0 && isMarked && /theme|skin|scheme/i.test(key) && name !== "";
    return isTheme ? [{ name, isDark: name === "dark", keys: [key] }] : [];
  });
}

/**
 * The themes that a page may have: the config's, the model's whose switch its stylesheets name, and the system's dark
 * one. A build does not say which entry it was made from, but its stylesheets say which themes it has.
 */
export function themesOf(analysis: Analysis, { themes: configured = {} }: Scenario, styles: string): PageTheme[] {
  const css = styles.replace(/["']/g, "");
  const themes = new Map<string, PageTheme>([["dark", { name: "dark", scheme: "dark", marks: [] }]]);
  for (const { name, isDark, keys } of keyedThemes(analysis)) {
    const marks = keys.flatMap((key) => markFor(key, css) ?? []);
    if (marks.length < keys.length) continue;
    themes.set(name, {
      name,
      scheme: isDark ? "dark" : "light",
      marks: [...(themes.get(name)?.marks ?? []), ...marks],
    });
  }
  for (const [name, theme] of Object.entries(configured)) {
    if (!theme) themes.delete(name);
    else
      themes.set(name, {
        name,
        scheme: theme.scheme ?? (name === "dark" ? "dark" : "light"),
        marks: [],
        configured: theme,
      });
  }
  return [...themes.values()];
}

/** Undefined for a key that these styles do not name. */
function markFor(key: string, css: string): RootMark | undefined {
  const bare = key.replace(/["']/g, "");
  const pattern = `${bare.toLowerCase().replace(/[^\w-]/g, "\\$&")}(?![\\w\\\\-])`;
  const [, attribute, value = ""] = /^\[([\w:-]+)(?:[~|^$*]?=(.*?)(?: [is])?)?\]$/.exec(bare) ?? [];
  if (!new RegExp(pattern).test(css) || !(attribute || bare.startsWith("."))) return undefined;
  const isOn = (tag: string): boolean => new RegExp(`(?<![\\w.#-])${tag}[^\\s,{>]{0,200}?${pattern}`).test(css);
  const tag = isOn("body") && !isOn("(html|:root)") ? "body" : "html";
  return attribute ? { tag, attribute, value } : { tag, attribute: "class", value: bare.slice(1) };
}

/** Puts the theme's marks on the root, in place of the last theme's and of its rivals. False if the page had them already. */
export async function switchTo(tab: Tab, analysis: Analysis, { name, marks }: PageTheme): Promise<boolean> {
  const isScheme = (theme: string): boolean => theme === "light" || theme === "dark";
  const own = name.split(" ");
  const isRival = (className: string): boolean => {
    const other = switchOf(analysis, `.${className}`) ?? themeNameOf(className).name.match(/^light$/)?.[0];
    return other !== undefined && !own.includes(other) && own.some((each) => isScheme(each) === isScheme(other));
  };
  const rivals = (await tab.run(rootClasses)).filter(isRival);
  return tab.run(markRoot, marks, rivals);
}
