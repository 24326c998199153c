import type { Element } from "../../model/facts.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Analysis } from "../analysis.ts";
import { libraryOf } from "../scripts/components.ts";

/** What the components of well-known libraries render, for a run that cannot read them. */

/** The parts of these have an element of their own, and give it no look. */
const HEADLESS =
  /^(@radix-ui\/react-(?!icons)|radix-(ui|vue)$|reka-ui$|bits-ui$|@headlessui\/|@base-ui|@ark-ui\/|@ariakit\/|react-aria-components$|@kobalte\/|formsnap$|cmdk$|vaul(-svelte|-vue)?$)/;
/** Routers, forms, stores, dragging, motion, scrolling and long lists: their components render nothing, or a box with no colour. */
const BEHAVIOUR =
  /^(react-router(-dom)?|@remix-run\/react|@tanstack\/[\w-]+|wouter|solid-js|react-hook-form|formik|react-final-form|vee-validate|recoil|@dnd-kit\/\w+|@hello-pangea\/dnd|react-beautiful-dnd|react-dropzone|framer-motion|motion\/react|react-transition-group|react-resizable-panels|simplebar-react|overlayscrollbars-react|react-virtuoso|react-window|@floating-ui\/react)$/;
/** Each of their components is an `svg` that is drawn in its `color` attribute, or else in `currentColor`. */
const ICON_SET =
  /^(@?lucide[-/]|@heroicons\/|@tabler\/icons-|@phosphor-icons\/|@radix-ui\/react-icons$|@remixicon\/|react-feather$|react-icons\/|@primer\/octicons-react$|(~|virtual:)icons\/)/;
/** Those of react-i18next, Lingui, FormatJS and vue-i18n that show a message, a number or a date. */
export const TRANSLATION = /^(Trans|Plural|Formatted(Message|Plural|Number|Date|(Relative)?Time)|i18n-[tnd])$/;
/** In Radix, Base UI, Reka UI and Ark UI, the part of a select that shows what is chosen. */
export const CHOSEN_VALUE = /^Select\w*\.?Value(Text)?$/;
/** Google's icons are written as words, which their font draws as pictures. */
export const LIGATURE_ICON = /^material-(icons|symbols)/;
/** React Native's boxes, which paint nothing unless they are told to. */
const NATIVE_BOX = /^(View|SafeAreaView|ScrollView|Pressable|TouchableOpacity)$/;

export function isHeadless(analysis: Analysis, file: SourceFile, tag: string): boolean {
  const { specifier = "" } = libraryOf(analysis, file, tag) ?? {};
  return tag === "svelte:element" || HEADLESS.test(specifier) || BEHAVIOUR.test(specifier);
}

/** A library's tooltip that is given its words in a prop has its trigger as content, and leaves that where it is. */
export function wrapsTrigger(analysis: Analysis, file: SourceFile, { tag, attributes }: Element): boolean {
  const hasWords = ["title", "label", "content"].some((name) => name in attributes);
  return hasWords && /^(Tooltip|Popconfirm)$/.test(tag) && libraryOf(analysis, file, tag) !== undefined;
}

/** Where a portal moves its content to, out of the elements around it. Undefined for any other tag. */
export function portalTargetOf(analysis: Analysis, file: SourceFile, element: Element): "body" | "unknown" | undefined {
  const { tag, attributes } = element;
  if (/^teleport$/i.test(tag)) return attributes.to === "body" && !("disabled" in attributes) ? "body" : "unknown";
  if (!isHeadless(analysis, file, tag) || !libraryOf(analysis, file, tag)?.name.includes("Portal")) return undefined;
  return ["container", "root", "id", "to"].some((name) => name in attributes) ? "unknown" : "body";
}

/** The arrow keys move among the items of a menu, and its library keeps the Tab key from all that is in it. */
export function isOfMenu(analysis: Analysis, file: SourceFile, tag: string): boolean {
  const { specifier = "", name = "" } = libraryOf(analysis, file, tag) ?? {};
  const part = `${specifier} ${name}`;
  return HEADLESS.test(specifier) && /menu.*(items?|content|popup)$/i.test(part) && !/navigation/i.test(part);
}

/** The element that a library's component stands for, where that is all that it renders. */
export function nativeTagOf(analysis: Analysis, file: SourceFile, tag: string): string | undefined {
  const { specifier = "", name = "" } = libraryOf(analysis, file, tag) ?? {};
  if (ICON_SET.test(specifier) && !/Context|Provider/.test(name)) return "svg";
  if (HEADLESS.test(specifier) && CHOSEN_VALUE.test(tag)) return "span";
  return specifier === "react-native" && NATIVE_BOX.test(name) ? "div" : undefined;
}

/** The selectors of Prism, highlight.js, Pandoc, CodeMirror, Pygments and Chroma. A theme for one is pasted in whole. */
export const SYNTAX_THEME =
  /\.token\.|\.hljs\b|\.sourceCode \.[a-z]{2}$|\.cm-s-|\.(highlight|chroma|codehilite) (\.([a-z][a-z\d]?|err|esc|hll|cpf)(,|$)|\w*\.linenos)/;
