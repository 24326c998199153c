import { kebab } from "../bindings/names.ts";

/** Words that say that something is a theme, and not which one. */
const MARKERS: ReadonlySet<string> = new Set(["theme", "themes", "mode", "scheme", "skin", "skins", "appearance"]);
const FILLERS: ReadonlySet<string> = new Set(["data", "color", "colour", "is", "true", "class", "index"]);

export interface ThemeName {
  /** `dark` for `.dark`, `.theme--dark`, `.darkmode` and `[data-bs-theme=dark]` alike. */
  readonly name: string;
  /** The text itself says that it is a theme. */
  readonly isMarked: boolean;
}

/** The theme that a class, an attribute selector or a file's name would stand for, if it stood for one. */
export function themeNameOf(text: string): ThemeName {
  const words = kebab(text)
    .replace(/\b(dark|light|night)(mode|theme)\b/, "$1-$2")
    .split("-")
    .filter((word) => word !== "" && !FILLERS.has(word));
  const marker = words.findLastIndex((word) => MARKERS.has(word));
  const after = words.slice(marker + 1);
  const own = after.length > 0 ? after : words.filter((word) => !MARKERS.has(word));
  return { name: own.join("-"), isMarked: marker !== -1 };
}

/** Whether a key can mean nothing but a colour scheme, as `.dark-mode` does and `.btn--theme-dark` does not. */
export function namesScheme(key: string): boolean {
  const { name } = themeNameOf(key);
  if (name !== "dark" && name !== "light") return false;
  return key.startsWith("[") || /^(theme|mode|scheme)?(dark|light)(theme|mode|scheme)?$/.test(bareWords(key));
}

function bareWords(key: string): string {
  return kebab(key)
    .split("-")
    .filter((word) => !FILLERS.has(word))
    .join("");
}

/** The scheme that a theme's name suggests, for one that does not set `color-scheme`. */
export function soundsDark(name: string): boolean {
  return /(^|-)(dark|night)(-|$)/.test(name);
}
