/**
 * What is known of libraries and hosts without reading them. The source of each package's row is the package as it is
 * published: the custom properties that its stylesheets declare, and those that its scripts name. A host's row is the
 * prefix that it reserves for itself.
 */

export interface Library {
  /** Package names, or the host names of URLs. A closing `*` stands for any ending. */
  readonly packages: readonly string[];
  /** A file that shows a project to use it, where it is no package. */
  readonly marker?: RegExp;
  /** How the names begin that it sets at run time. No stylesheet could list them. */
  readonly sets?: string;
  /** How the names begin that its stylesheets define. Once one of those is read, that decides. */
  readonly ships?: string;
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
  {
    packages: ["sonner", "vue-sonner", "svelte-sonner"],
    sets: "((normal|success|info|warning|error)-(bg|text|border)$|toast-|toasts-|swipe-|(initial|front-toast)-height$)",
  },
  { packages: ["react-remove-scroll", "react-remove-scroll-bar", "@radix-ui/react-*"], sets: "removed-body-" },
  { packages: ["geist"], sets: "font-geist-" },
  { packages: ["astro", "shiki", "@shikijs/*", "rehype-pretty-code"], sets: "(shiki|astro-code)-" },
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
  { packages: ["monaco-editor"], sets: "(vscode|monaco)-" },
  { packages: ["emoji-mart"], sets: "em-" },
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
  { packages: ["@docsearch/*"], ships: "docsearch-" },
  { packages: ["vitepress"], ships: "(vp|docsearch|shiki)-" },
  { packages: ["@astrojs/starlight", "astro-expressive-code"], ships: "(sl|ec)-" },
  { packages: ["@shoelace-style/shoelace"], ships: "sl-" },
  { packages: ["primevue", "primereact", "primeng", "@primeuix/*", "@shopify/polaris*"], ships: "p-" },
  { packages: ["@carbon/*"], ships: "cds-" },
  { packages: ["@patternfly/*"], ships: "pf-" },
  { packages: ["@nuxt/ui"], ships: "ui-|color-(primary|secondary|success|info|warning|error)" },
  { packages: ["fumadocs-ui"], ships: "(color-)?fd-" },
  { packages: ["react-day-picker"], ships: "rdp-" },
  { packages: ["@xyflow/*", "reactflow"], ships: "xy-" },
  { packages: ["@fullcalendar/*", "fullcalendar"], ships: "fc-" },
  { packages: ["ag-grid-*", "@ag-grid-community/*"], ships: "ag-" },
  { packages: ["@fortawesome/*", "font-awesome", "use.fontawesome.com"], ships: "fa-" },
  { packages: ["animate.css"], ships: "animate-(duration|delay|repeat)$" },
  { packages: ["tw-animate-css"], ships: "(percentage|animation|animate)-" },
  { packages: ["highlight.js"], ships: "hljs-" },
  { packages: ["pagefind", "@pagefind/*"], ships: "pagefind-" },
  { packages: ["swiper"], ships: "swiper-" },
  { packages: ["react-toastify"], ships: "toastify-" },
  { packages: ["react-tooltip"], ships: "rt-" },
  { packages: ["photoswipe"], ships: "pswp-" },
  { packages: ["overlayscrollbars"], ships: "os-" },
  { packages: ["@douyinfe/semi-*"], ships: "semi-" },
  { packages: ["@ng-select/*"], ships: "ng-select-" },
  { packages: ["balloon-css"], ships: "balloon-" },
  { packages: ["md-editor-v3", "md-editor-rt"], ships: "md-" },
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
  { packages: ["@blocknote/*"], ships: "(bn|mantine)-" },
  { packages: ["vue3-toastify"], ships: "toastify-" },
  { packages: ["@vuepic/vue-datepicker"], ships: "dp-" },
  { packages: ["vue-select"], ships: "vs-" },
  { packages: ["v-calendar"], ships: "vc-" },
  { packages: ["react-querybuilder"], ships: "rqb-" },
  { packages: ["react-diff-view"], ships: "diff-" },
  { packages: ["react-contexify"], ships: "contexify-" },
  { packages: ["react-image-gallery"], ships: "ig-" },
  { packages: ["handsontable"], ships: "ht-" },
  { packages: ["datatables.net*"], ships: "dt[-_]" },
  { packages: ["tom-select"], ships: "ts-" },
  { packages: ["air-datepicker"], ships: "adp-" },
  { packages: ["intl-tel-input"], ships: "iti-" },
  { packages: ["vanilla-cookieconsent"], ships: "cc-" },
  { packages: ["asciinema-player"], ships: "term-" },
  { packages: ["reveal.js"], ships: "r-" },
  { packages: ["ol"], ships: "ol-" },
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
      "(rounded|tab|animation|btn|border|fallback|color|radius|size)-|([psanb]|in|su|wa|er)[cf123]?$|(border|depth|noise)$",
  },
  {
    packages: ["github-markdown-css"],
    ships:
      "(borderColor|fgColor|bgColor|fontStack|base-(size|text)|focus-outline|color-(prettylights|fg|canvas|border|neutral|accent|attention|danger))",
  },
  {
    packages: ["react-pdf"],
    ships: "(react-pdf|annotation|highlight|input-(focus|unfocused|disabled|hover))-|(scale-factor|link-outline)$",
  },
  { packages: ["react-image-crop"], ships: "rc-" },
  { packages: ["yet-another-react-lightbox"], ships: "yarl_" },
  { packages: ["swagger-ui-react"], ships: "sui-" },
  { packages: ["sweetalert2"], ships: "swal2-" },
  { packages: ["driver.js"], ships: "driver-" },
  { packages: ["intro.js"], ships: "introjs-" },
  { packages: ["diff2html"], ships: "d2h-" },
  { packages: ["react-loading-skeleton"], ships: "(base|highlight)-color$|(animation|pseudo|custom-highlight)-" },
  { packages: ["@vue-flow/*"], ships: "vf-" },
  { packages: ["@vueform/multiselect"], ships: "ms-" },
  { packages: ["leaflet.locatecontrol"], ships: "locate-" },
  { packages: ["allotment"], ships: "(sash|separator|focus)-" },
  { packages: ["normalize", "sanitize.css", "inter-ui", "material-icons", "material-symbols", "bootstrap-icons"] },
  { packages: ["@mdi/font", "remixicon", "primeicons", "flag-icons", "mapbox-gl", "uplot", "@uppy/core", "dropzone"] },
  {
    packages: [
      "react-phone-number-input",
      "react-phone-input-2",
      "react-grid-layout",
      "react-resizable",
      "react-quill",
    ],
  },
  {
    packages: [
      "react-easy-crop",
      "react-calendar",
      "react-big-calendar",
      "rc-slider",
      "rc-tooltip",
      "toastr",
      "select2",
    ],
  },
  { packages: ["react-medium-image-zoom", "react-json-view-lite", "react-circular-progressbar", "easymde", "plyr"] },
  { packages: ["floating-vue", "splitpanes", "vue-virtual-scroller", "vue-multiselect", "shepherd.js", "aos"] },
  { packages: ["keen-slider", "@splidejs/splide", "prosemirror-tables", "prosemirror-gapcursor"] },
  { packages: ["prismjs", "katex", "codemirror", "prosemirror-view", "quill", "@xterm/xterm", "xterm"] },
  { packages: ["leaflet", "maplibre-gl", "slick-carousel", "cropperjs", "video.js"] },
  { packages: ["react-datepicker", "flatpickr", "tippy.js", "nprogress", "simplebar", "simplebar-react"] },
  { packages: ["vue-advanced-cropper", "vue-toastification", "vue-final-modal", "toastify-js", "notyf", "izitoast"] },
  { packages: ["react-responsive-carousel", "react-mosaic-component", "react-reflex", "react-photo-view"] },
  { packages: ["react-h5-audio-player", "react-tabs", "react-toggle", "react-virtualized", "react-dropdown"] },
  { packages: ["react-confirm-alert", "react-date-range", "react-responsive-modal", "rc-drawer", "@toast-ui/editor"] },
  { packages: ["tabulator-tables", "nouislider", "pikaday", "glightbox", "lightgallery", "viewerjs", "filepond"] },
  { packages: ["@uppy/dashboard", "perfect-scrollbar", "cal-heatmap", "react-calendar-heatmap", "tributejs", "trix"] },
  { packages: ["golden-layout", "material-design-icons-iconfont", "boxicons", "line-awesome"] },
  { packages: ["@tabler/icons-webfont", "@phosphor-icons/web", "iconify-icon", "hammerjs", "moment-timezone"] },
  {
    packages: [
      "leaflet.markercluster",
      "leaflet.heat",
      "leaflet-draw",
      "leaflet-fullscreen",
      "leaflet-control-geocoder",
    ],
  },
  { packages: ["react-leaflet-markercluster", "@mapbox/mapbox-gl-draw", "@mapbox/mapbox-gl-geocoder", "quill-emoji"] },
  { packages: ["reactjs-popup", "@szhsin/react-menu", "react-dates", "react-datetime", "react-image-lightbox"] },
  { packages: ["vue-material-design-icons", "vue-json-pretty", "chartjs-adapter-date-fns", "typeface-*"] },
  { packages: ["semantic-ui-css", "foundation-sites", "materialize-css", "purecss"] },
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
  daisyUI: /\bdaisyui: \{[^\]]{0,400}["']dark["']| --prefersdark\b/,
  Mantine: /\buseMantineColorScheme\(/,
  MUI: /\bpalette: ?\{\s*(mode|type): ?[^,;|}]{0,80}["']dark["'](?! ?\|)|\bcolorSchemes: \{\s*dark\b/,
  "Naive UI": /\bdarkTheme\b[^;]{0,200}from ["']naive-ui/,
  Quasar: /(\$q\.dark|\bDark)\.(set|toggle)\(/,
  Vuetify: /\b(vuetify\.theme\.dark|theme\.global\.name\.value) ?=[^=]/,
};

export function turnsLibraryDark(text: string): boolean {
  return Object.values(DARK_SWITCHES).some((pattern) => pattern.test(text));
}
