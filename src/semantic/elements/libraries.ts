import type { SourceFile } from "../../workspace/workspace.ts";
import type { Analysis } from "../analysis.ts";
import { libraryOf } from "../scripts/components.ts";

/** What the components of well-known libraries render, for a run that cannot read them. */

/** The parts of these have an element of their own, and give it no look. */
const HEADLESS =
  /^(@radix-ui\/react-(?!icons)|radix-(ui|vue)$|reka-ui$|bits-ui$|@headlessui\/|@base-ui|@ark-ui\/|@ariakit\/|react-aria-components$|cmdk$|vaul$)/;
/** Each of their components is an `svg` that is drawn in its `color` attribute, or else in `currentColor`. */
const ICON_SET =
  /^(@?lucide[-/]|@heroicons\/|@tabler\/icons-|@phosphor-icons\/|@radix-ui\/react-icons$|@remixicon\/|react-feather$|react-icons\/|@primer\/octicons-react$|(~|virtual:)icons\/)/;
/** Those of react-i18next, Lingui, FormatJS and vue-i18n that show a message, a number or a date. */
export const TRANSLATION = /^(Trans|Plural|Formatted(Message|Plural|Number|Date|(Relative)?Time)|i18n-[tnd])$/;
/** React Native's boxes, which paint nothing unless they are told to. */
const NATIVE_BOX = /^(View|SafeAreaView|ScrollView|Pressable|TouchableOpacity)$/;

/** A portal moves its content out of the elements around it, so it stays unknown. */
export function isHeadless(analysis: Analysis, file: SourceFile, tag: string): boolean {
  const { specifier = "", name = "" } = libraryOf(analysis, file, tag) ?? {};
  return HEADLESS.test(specifier) && !name.includes("Portal");
}

/** The arrow keys move among the items of a menu, and its library keeps the Tab key from them. */
export function isMenuItem(analysis: Analysis, file: SourceFile, tag: string): boolean {
  const { specifier = "", name = "" } = libraryOf(analysis, file, tag) ?? {};
  const part = `${specifier} ${name}`;
  return HEADLESS.test(specifier) && /menu.*item$/i.test(part) && !/navigation/i.test(part);
}

/** The element that a library's component stands for, where that is all that it renders. */
export function nativeTagOf(analysis: Analysis, file: SourceFile, tag: string): string | undefined {
  const { specifier = "", name = "" } = libraryOf(analysis, file, tag) ?? {};
  if (ICON_SET.test(specifier) && !/Context|Provider/.test(name)) return "svg";
  return specifier === "react-native" && NATIVE_BOX.test(name) ? "div" : undefined;
}

/** The selectors of Prism, highlight.js, Pandoc, CodeMirror, Pygments and Chroma. A theme for one is pasted in whole. */
export const SYNTAX_THEME =
  /\.token\.|\.hljs\b|\.sourceCode \.[a-z]{2}$|\.cm-s-|\.(highlight|chroma|codehilite) (\.([a-z][a-z\d]?|err|esc|hll|cpf)(,|$)|\w*\.linenos)/;
