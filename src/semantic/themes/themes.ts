import { type Block, type Declaration, MIXIN } from "../../model/facts.ts";
import { alternativesOf, type Compound } from "../../syntax/values/selector.ts";

/** The theme that holds when no other does. */
export const DEFAULT_THEME = "";

const THEME_KEY =
  /^\.(dark|light)([-_]?(mode|theme))?$|^\.(.*[-_])?theme([-_]+(?!toggle|switch|select|picker|button|btn|icon|menu|card|preview)[a-z\d-]+)?$|^\[[\w-]*(theme|mode|scheme|brand|appearance)[\w-]*[\]~|^$*=]/i;
/** Spares most selectors a parse. */
const MAY_BE_THEME = /root|html|body|dark|light|theme|mode|scheme|brand|appearance/i;
const FILLER =
  /^(root|html|body|host|data|bs|class|theme|mode|colou?r|scheme|prefers|media|screen|only|and|is|not|mui|mantine)$/;

function isRoot({ tag, keys }: Compound): boolean {
  return tag === "html" || tag === "body" || keys.includes(":root");
}

function isThemeCompound(compound: Compound): boolean {
  if (compound.states.length > 0 || compound.pseudoElement) return false;
  return isRoot(compound) || (compound.keys.length > 0 && compound.keys.every((key) => THEME_KEY.test(key)));
}

/** The theme whose tokens a block declares. Undefined for a block that styles a component. */
export function themeDeclaredBy({ kind, selectors, conditions }: Block): string | undefined {
  if (kind === "theme" || kind === "file") return DEFAULT_THEME;
  if (kind !== "style" || !selectors.some((selector) => MAY_BE_THEME.test(selector))) return undefined;
  const queries = conditions.filter((condition) => /^@(media|container|variant)/.test(condition));
  const themes = selectors
    .filter((selector) => MAY_BE_THEME.test(selector))
    .flatMap(alternativesOf)
    .filter(({ compounds }) => compounds.every(isThemeCompound))
    .map(({ compounds }) =>
      themeName([...queries, ...compounds.flatMap(({ keys }) => keys.filter((key) => key !== ":root"))]),
    );
  return themes.includes(DEFAULT_THEME) ? DEFAULT_THEME : themes[0];
}

/** The theme whose tokens each block of a file declares, mixins among them: one that a theme's rule includes, or that is named as a theme. */
export function themesDeclaredIn(blocks: readonly Block[]): (block: Block) => string | undefined {
  const included = new Map<string, string>();
  for (const block of blocks) {
    const theme = block.declarations.some(isMixin) ? themeDeclaredBy(block) : undefined;
    if (theme === undefined) continue;
    for (const { value } of block.declarations.filter(isMixin))
      if (theme === DEFAULT_THEME || !included.has(mixinNamed(value))) included.set(mixinNamed(value), theme);
  }
  return (block) => {
    if (block.kind !== "template") return themeDeclaredBy(block);
    if (block.selectors.length > 1 || !/^(@mixin |\.)[\w-]+$/.test(block.label)) return undefined;
    const name = mixinNamed(block.label);
    return included.get(name) ?? (THEME_MIXIN.test(name) ? themeNamedBy(name) : undefined);
  };
}

const isMixin = ({ property }: Declaration): boolean => property === MIXIN;
const THEME_MIXIN = /^((theme|scheme|mode)-)?(dark|light)(-(theme|scheme|mode|colou?rs|vars|variables))?$/;

function mixinNamed(text: string): string {
  return /([\w-]+)\s*(\(|$)/.exec(text.slice(0, 200))?.[1] ?? "";
}

/** `.dark`, `[data-theme=dark]` and the dark media query are all the theme `dark`. */
function themeName(marks: readonly string[]): string {
  const words = new Set(
    marks.flatMap((mark) => mark.toLowerCase().split(/[^a-z\d]+/)).filter((word) => word && !FILLER.test(word)),
  );
  const [only] = words;
  return words.size === 1 && (only === "dark" || only === "light") ? only : marks.join(" ");
}

/** The theme that a rule is written for. */
export function themeInForce({ selectors, conditions }: Block): string {
  const isDark = (text: string): boolean =>
    text.includes("dark") &&
    /(?<!not\(\S*)(\.dark(-mode|-theme)?|\.theme-dark|[=:]\s*["']?dark)(?![\w-])|^@variant dark$/.test(text);
  return conditions.some(isDark) || (selectors.length > 0 && selectors.every(isDark)) ? "dark" : DEFAULT_THEME;
}

/** The theme that a token file or set is named for. */
export function themeNamedBy(name: string): string {
  return /(^|[^a-z])dark([^a-z]|$)/i.test(name) ? "dark" : DEFAULT_THEME;
}
