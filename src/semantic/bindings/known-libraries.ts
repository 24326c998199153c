/**
 * What is known of libraries and hosts without reading them. The source of each package's row is the package as it is
 * published: the custom properties that its stylesheets declare, and those that its scripts name. A host's row is the
 * prefix that it reserves for itself.
 */

import { WIDGETS } from "./known-widgets.ts";

export interface Library {
  /** Package names, or the host names of URLs. A closing `*` stands for any ending. */
  readonly packages: readonly string[];
  /** A file that shows a project to use it, where it is no package. */
  readonly marker?: RegExp;
  /** How the names begin that it sets at run time. No stylesheet could list them. */
  readonly sets?: string;
  /** How the names begin that its stylesheets define. Once one of those is read, that decides. */
  readonly ships?: string;
  /** The major version that dropped these names. */
  readonly before?: number;
}

const ANCHORED = "(anchor|available|reference|popup|positioner|trigger)-(width|height)$|transform-origin$";

const RADIX_HUES =
  "gray|mauve|slate|sage|olive|sand|gold|bronze|brown|yellow|amber|orange|tomato|red|ruby|crimson|pink|plum|purple|violet|" +
  "iris|indigo|blue|cyan|teal|jade|green|grass|lime|mint|sky|black|white";
const ARCO_HUES = "arcoblue|blue|cyan|gold|gray|green|lime|magenta|orange|orangered|pinkpurple|purple|red|yellow";

/** A row with neither `sets` nor `ships` says that the library defines nothing for a project to read. */
export const LIBRARIES: readonly Library[] = [
  { packages: ["@radix-ui/react-*", "radix-ui", "radix-vue"], sets: "radix-" },
  {
    packages: ["@base-ui/*", "@base-ui-components/*"],
    sets: `${ANCHORED}|(accordion|collapsible)-panel-|active-tab-|toast-|drawer-|nested-|scroll-area-`,
  },
  { packages: ["@headlessui/*"], sets: "(button|input)-width$" },
  {
    packages: ["react-aria-components"],
    sets: `${ANCHORED}|visual-viewport-|page-(height|width)$|trigger-anchor|tree-item-level$|(disclosure|tab)-panel-`,
  },
  { packages: ["@ark-ui/*", "@zag-js/*"], sets: `${ANCHORED}|arrow-|slider-|(x|y|z-index|width|height|left|top)$` },
  {
    packages: ["@ariakit/*"],
    sets: "popover-(anchor|available|overflow|transform)-|dialog-viewport-|scrollbar-width$",
  },
  { packages: ["reka-ui", "@nuxt/ui"], sets: "reka-" },
  { packages: ["bits-ui"], sets: "bits-" },
  { packages: ["@kobalte/*"], sets: "kb-" },
  { packages: ["cmdk", "cmdk-sv"], sets: "cmdk-" },
  {
    packages: ["@payloadcms/ui", "@payloadcms/next"],
    ships: "theme-|style-|gutter-|color-(base|success|warning|error)-|base$",
  },
  { packages: ["vaul"], sets: "snap-point-" },
  { packages: ["react-remove-scroll", "react-remove-scroll-bar", "@radix-ui/react-*"], sets: "removed-body-" },
  { packages: ["geist"], sets: "font-geist-" },
  { packages: ["vuetify", "vuetify-nuxt-module"], sets: "v-" },
  { packages: ["@fluentui/react-components"], sets: "[a-z]+[A-Z]" },
  { packages: ["unocss", "@unocss/*"], sets: "un-" },
  {
    packages: ["@stitches/*"],
    sets: "([a-z]+-)?(colors|space|sizes|radii|shadows|transitions|fonts|[a-z]+[A-Z][a-z]+s)-",
  },
  { packages: ["naive-ui"], sets: "n-" },
  { packages: ["@atlaskit/*"], sets: "ds-" },
  { packages: ["@taiga-ui/*"], sets: "tui-" },
  { packages: ["dockview*"], sets: "dv-" },
  { packages: ["bootstrap", "bootswatch", "react-bootstrap"], ships: "bs-" },
  { packages: ["bulma"], ships: "bulma-" },
  { packages: ["@picocss/pico"], ships: "pico-" },
  { packages: ["@mui/material"], ships: "mui-" },
  // Each of Joy's components sets names that begin with its own.
  { packages: ["@mui/joy"], ships: "(mui|joy)-", sets: "[A-Z][A-Za-z]+-|variant-" },
  { packages: ["@mantine/*"], ships: "mantine-", sets: "app-shell-" },
  { packages: ["@chakra-ui/*"], ships: "chakra-" },
  // Panda names each token for its category.
  {
    packages: ["@pandacss/dev"],
    ships: "(colors|spacing|sizes|radii|fonts|font-sizes|font-weights|line-heights|shadows|durations|easings|z-index)-",
  },
  { packages: ["antd", "ant-design-vue"], ships: "ant-" },
  { packages: ["element-plus"], ships: "el-" },
  { packages: ["quasar"], ships: "q-" },
  { packages: ["@ionic/*"], ships: "ion-" },
  { packages: ["@angular/material", "@angular/cdk", "@material/*"], ships: "(mat|mdc|md)-" },
  { packages: ["@docusaurus/*", "infima"], ships: "(ifm|docusaurus|doc|docsearch|prism)-" },
  { packages: ["vitepress"], ships: "(vp|docsearch|shiki)-" },
  { packages: ["@astrojs/starlight", "astro-expressive-code"], ships: "(sl|ec)-" },
  { packages: ["@shoelace-style/shoelace"], ships: "sl-" },
  { packages: ["primevue", "primereact", "primeng", "@primeuix/*", "@shopify/polaris*"], ships: "p-" },
  { packages: ["@carbon/*"], ships: "cds-" },
  { packages: ["@patternfly/*"], ships: "pf-" },
  { packages: ["@nuxt/ui"], ships: "ui-|color-(primary|secondary|success|info|warning|error|gray)" },
  { packages: ["fumadocs-ui"], ships: "(color-)?fd-", sets: "callout-color$" },
  { packages: ["@douyinfe/semi-*"], ships: "semi-" },
  { packages: ["@ng-select/*"], ships: "ng-select-" },
  { packages: ["choices.js"], ships: "choices-" },
  { packages: ["balloon-css"], ships: "balloon-" },
  { packages: ["@event-calendar/*"], ships: "ec-" },
  { packages: ["@lunariajs/*"], ships: "ln-" },
  { packages: ["vant"], ships: "van-" },
  { packages: ["tdesign-*"], ships: "td-" },
  { packages: ["@nutui/*"], ships: "nut(ui)?-" },
  { packages: ["antd-mobile"], ships: "adm-" },
  { packages: ["ng-zorro-antd"], ships: "antd?-" },
  { packages: ["@blueprintjs/*"], ships: "bp-" },
  { packages: ["@awesome.me/webawesome"], ships: "wa-" },
  { packages: ["@vaadin/*"], ships: "(lumo|vaadin)-" },
  { packages: ["vuestic-ui"], ships: "va-" },
  { packages: ["buefy"], ships: "bulma-" },
  { packages: ["framework7"], ships: "f7-" },
  { packages: ["uikit"], ships: "uk-" },
  { packages: ["@coreui/*"], ships: "cui-" },
  { packages: ["@tabler/core"], ships: "tblr-" },
  { packages: ["@clr/*"], ships: "(clr|cds)-" },
  { packages: ["rsuite"], ships: "rs-" },
  { packages: ["@aws-amplify/ui*"], ships: "amplify-" },
  { packages: ["tldraw"], ships: "tl-" },
  { packages: ["datatables.net*"], ships: "dt[-_]" },
  { packages: ["reveal.js"], ships: "r-" },
  { packages: ["@livekit/*"], ships: "lk-" },
  { packages: ["@arco-design/*"], ships: `(color|data|primary|success|warning|danger|link|${ARCO_HUES})-` },
  { packages: ["@radix-ui/colors"], ships: `(${RADIX_HUES})-a?\\d+$` },
  {
    packages: ["@radix-ui/themes"],
    ships: `(accent|focus|color|space|radius|shadow|cursor|container|default|heading|code|font|line-height|letter-spacing|${RADIX_HUES})-|scaling$`,
  },
  { packages: ["mkdocs"], marker: /(^|\/)(mkdocs\.ya?ml|zensical\.toml)$/, ships: "md-" },
  { packages: ["sphinx"], marker: /(^|\/)(docs?|source)\/conf\.py$/, ships: "(pst|sd|sy)-" },
  {
    packages: ["daisyui"],
    ships:
      "(tab|btn|radius|size)-|(border|depth|noise)$|" +
      "color-(base-\\d00|(base|primary|secondary|accent|neutral|info|success|warning|error)(-content)?)$",
  },
  { packages: ["daisyui"], before: 5, ships: "(rounded|animation|border|fallback)-|([psanb]|in|su|wa|er)[cf123]?$" },
  { packages: ["semantic-ui-css", "foundation-sites", "materialize-css", "purecss", "normalize"] },
  ...WIDGETS,
];

/** Hosts that no manifest shows, by the prefix that each reserves. */
export const RESERVED_PREFIXES: readonly (readonly [host: string, names: RegExp])[] = [
  ["WordPress", /^--wp-(-|admin-)/],
  ["Ghost", /^--(ghost|gh-font)-/],
  ["Telegram", /^--tg-/],
  ["VS Code", /^--vscode-/],
];

/** Applications whose plugins read their custom properties, which share no prefix. */
export const HOSTS: readonly (Library & { readonly name: string })[] = [
  { name: "Obsidian", packages: ["obsidian"] },
  { name: "Nextcloud", packages: ["@nextcloud/vue", "@nextcloud/router", "@nextcloud/l10n"] },
  { name: "Home Assistant", packages: ["custom-card-helpers"] },
  { name: "Discourse", packages: ["@discourse/*"], marker: /^common\/common\.scss$/ },
  { name: "JupyterLab", packages: ["@jupyterlab/application"] },
  { name: "Figma", packages: ["@figma/plugin-typings"] },
  { name: "Firefox", packages: [], marker: /(^|\/)userChrome\.css$/ },
];

/** How an app gives a library of components its dark theme. */
const DARK_SWITCHES: Readonly<Record<string, RegExp>> = {
  "Ant Design": /\bdarkAlgorithm\b/,
  Chakra: /\buseColorModeValue\(/,
  daisyUI: /\bdaisyui: \{[^\]]{0,2000}["']dark["']| --prefersdark\b/,
  Mantine: /\buseMantineColorScheme\(/,
  MUI: /\bpalette: ?\{\s*(mode|type): ?[^,;|}]{0,80}["']dark["'](?! ?\|)|\bcolorSchemes: \{\s*dark\b/,
  "Naive UI": /\bdarkTheme\b[^;]{0,200}from ["']naive-ui/,
  Quasar: /(\$q\.dark|\bDark)\.(set|toggle)\(/,
  Vuetify: /\b(vuetify\.theme\.dark|theme\.global\.name\.value) ?=[^=]/,
};

/** Their scripts colour the page's body, or set its `color-scheme`, with no stylesheet to show it. */
export const PAINTS_PAGE =
  /^(@mui\/|@material-ui\/|@chakra-ui\/|@mantine\/|@(nextui-org|heroui)\/|@nuxt\/ui$|(antd|naive-ui|vuetify|quasar|primevue|next-themes|mode-watcher)$)/;

export function turnsLibraryDark(text: string): boolean {
  return Object.values(DARK_SWITCHES).some((pattern) => pattern.test(text));
}
