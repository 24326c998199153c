/** Custom properties that well-known packages set from script or ship in their own stylesheets. */

import { append, memoizeWeakly, unique } from "../../model/collections.ts";

const FLOATING = "(anchor|available|reference|popup|positioner|trigger)-(width|height)$|transform-origin$";

const LIBRARIES: readonly (readonly [library: RegExp, names: string])[] = [
  [/radix-(ui|vue)/, "radix-"],
  [/base-ui/, `${FLOATING}|(accordion|collapsible)-panel-|active-tab-|toast-|drawer-|nested-|scroll-area-`],
  [/@headlessui/, "(button|input)-width$|anchor-"],
  [/react-aria/, `${FLOATING}|visual-viewport-|page-height$|trigger-anchor|tree-item-level$|(disclosure|tab)-panel-`],
  [/@(ark-ui|zag-js|ariakit)/, `${FLOATING}|popover-|arrow-|slider-|(x|y|z-index|width|height|left|top)$`],
  [/reka-ui/, "reka-"],
  [/^mkdocs$/, "md-"],
  [/^sphinx$/, "(pst|sd|sy)-"],
  [/bits-ui/, "bits-"],
  [/@kobalte/, "kb-"],
  [/^cmdk/, "cmdk-"],
  [/^(sonner|vue-sonner|svelte-sonner)/, "(normal|success|error|warning|info)-(bg|text|border)$|border-radius$|toast"],
  [/react-remove-scroll/, "removed-body-"],
  [/bootstrap/, "bs-"],
  [/^@mui\//, "(mui|joy)-"],
  [/@mantine/, "mantine-|app-shell-"],
  [/@chakra-ui/, "chakra-"],
  [/^antd|ant-design/, "ant-"],
  [/element-plus/, "el-"],
  [/vuetify/, "v-"],
  [/quasar/, "q-"],
  [/@ionic/, "ion-"],
  [/@angular\/material|@material\//, "(mat|mdc|md)-"],
  [/@docusaurus/, "(ifm|docusaurus|doc|docsearch|prism)-"],
  [/^vitepress(\/|$)/, "(vp|docsearch|shiki)-"],
  [/^@astrojs\/starlight(\/|$)|shoelace/, "(sl|ec)-"],
  [/expressive-code/, "ec-"],
  [/prime(vue|react|ng|uix)|polaris/, "p-"],
  [/@carbon\//, "cds-"],
  [/patternfly/, "pf-"],
  [/@nuxt\/ui/, "ui-"],
  [/fumadocs/, "(color-)?fd-"],
  [/@fluentui/, "[a-z]+[A-Z]"],
  [
    /daisyui/,
    "(color-(base|primary|secondary|accent|neutral|info|success|warning|error)|(radius|size|rounded)-(box|field|selector|btn))|[a-z][a-z\\d]?$",
  ],
  [/^geist$/, "font-geist-"],
  [/vscode/, "vscode-"],
  [/react-day-picker/, "rdp-"],
  [/@xyflow|reactflow/, "xy-"],
  [/fullcalendar/, "fc-"],
  [/ag-grid/, "ag-"],
  [/font-?awesome/, "fa-"],
  [/^(astro$|shiki|@shikijs|rehype-pretty-code)/, "(shiki|astro-code)-"],
];

/** Site generators and platforms that are no npm package, by the file that gives each away. */
const PLATFORMS: readonly (readonly [marker: RegExp, name: string])[] = [
  [/(^|\/)mkdocs\.ya?ml$/, "mkdocs"],
  [/(^|\/)(docs?|source)\/conf\.py$/, "sphinx"],
];

export function platformsAmong(paths: readonly string[]): string[] {
  return PLATFORMS.filter(([marker]) => paths.some((path) => marker.test(path))).map(([, name]) => name);
}

/** Set by a host that no `package.json` shows: Tailwind's runtime, WordPress, Telegram, an editor's web view. */
const ALWAYS = /^--(tw-|wp--|wp-admin-|tg-|vscode-|un-)/;

const HUES = "red|orange|amber|yellow|lime|green|emerald|teal|cyan|sky|blue|indigo|violet|purple|fuchsia|pink|rose";
export const TAILWIND_PALETTE = `(${HUES}|slate|gray|zinc|neutral|stone|mauve|olive|mist|taupe)-(50|[1-9]00|950)`;
const SIZE = "([2-9]?x[sl]|sm|md|base|lg)";
/** Tailwind 4's default theme. */
export const TAILWIND_THEME = new RegExp(
  `^--(color-(${TAILWIND_PALETTE}|black|white)|spacing|default-.+|` +
    `(text|radius|(inset-|drop-|text-)?shadow|blur|breakpoint|container)-${SIZE}(--line-height)?|` +
    "font-(sans|serif|mono|weight-(thin|(extra)?light|normal|medium|(semi|extra)?bold|black))|" +
    "tracking-(tight(er)?|normal|wide(r|st)?)|leading-(tight|snug|normal|relaxed|loose)|" +
    "ease-(in|out|in-out)|animate-(spin|ping|pulse|bounce)|aspect-video)$",
);

/** Resets, fonts, icons and widgets: their stylesheets define nothing for a project to use but under their own name. */
export const SUPPLIES_NO_TOKENS =
  /normalize|reset|sanitize|preflight|font|typekit|icon|animate|animation|highlight|hljs|prism|katex|mathjax|leaflet|map(box|libre)|swiper|slick|carousel|toast|picker|codemirror|prosemirror|quill|xterm|tippy|lightbox|photoswipe|progress|select2|crop|video|player|pagefind|docsearch|sass-mq|include-media|bourbon|compass/i;

/** The library among these packages and URLs that is known to supply the name. */
export function librarySupplying(name: string, packages: readonly string[]): string | undefined {
  if (ALWAYS.test(name)) return "its host";
  if (packages.length === 0) return undefined;
  const prefix = /^--([a-z\d]{4,})-/.exec(name)?.[1];
  const { known, byWord } = supplyOf(packages);
  const suppliers = unique([
    ...known.flatMap(({ names, members }) => (names.test(name) ? members : [])),
    // `--swiper-theme-color` goes with `swiper`, but `--color-text` does not go with the package `color`.
    ...(prefix === undefined || GENERIC_WORD.test(prefix) ? [] : (byWord.get(prefix) ?? [])),
  ]).sort((a, b) => packages.indexOf(a) - packages.indexOf(b));
  // Of a family such as Radix, the member that the name is about.
  return suppliers.find((library) => name.includes(library.replace(/^.*\/(react-)?/, ""))) ?? suppliers[0];
}

const supplyOf = memoizeWeakly((packages: readonly string[]) => {
  const known = LIBRARIES.flatMap(([library, names]) => {
    const members = packages.filter((name) => library.test(name));
    return members.length > 0 ? [{ names: new RegExp(`^--(${names})`), members }] : [];
  });
  const byWord = new Map<string, string[]>();
  for (const name of packages) for (const word of name.toLowerCase().split(/[^a-z\d]+/)) append(byWord, word, name);
  return { known, byWord };
});

/** Words that begin the names in any design system, and so mark no library's namespace. */
export const GENERIC_WORD =
  /^(colou?rs?|clr|bg|fg|background|foreground|text|font|type|line|spac(e|ing|er)|size|gap|pad|padding|margin|radius|radii|border|shadow|brand|theme|style|accent|primary|secondary|surface|gr[ae]y|red|green|blue|white|black|dark|light|base|main|app|ui|btn|button|card|input|link|nav|menu|modal|dialog|icon|image|page|grid|table|tabs?|form|header|footer|sidebar|tooltip|popover|select|scroll|focus|ease|motion|transition|animation|duration|layout|content|container|editor|code|chart|z|max|min|step)$/;
