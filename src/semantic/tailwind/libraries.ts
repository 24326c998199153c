/** What well-known packages add to Tailwind, for a run that cannot read them. Each entry names what it was read from. */

export interface Library {
  readonly name: RegExp;
  /** Its classes, without variants, sign or modifier. */
  readonly classes?: RegExp;
  readonly variants?: RegExp;
  /** Its classes may give an element a colour or a ground. */
  readonly paints?: boolean;
  /** The keys that it adds to sections of the theme. */
  readonly theme?: Readonly<Record<string, readonly string[]>>;
}

const ENTER_AND_EXIT =
  "animate-(in|out)$|(fade|zoom|spin)-(in|out)|slide-(in-from|out-to)-|(fill-mode|direction|repeat)-|(running|paused)$";

const DAISY_ROLES = ["primary", "secondary", "accent", "neutral", "info", "success", "warning", "error"];
const DAISY_COMPONENTS =
  "alert artboard aura avatar badge breadcrumbs btm btn card carousel chat checkbox collapse countdown diff divider dock " +
  "drawer dropdown fab fieldset file filter footer form glass hero hover indicator input join kbd label link list loading " +
  "mask megamenu menu mockup modal navbar otp placeholder progress radial radio range rating select skeleton stack stat " +
  "stats status step steps swap tab table tabs text-rotate textarea timeline toast toggle tooltip validator";

const LIBRARIES: readonly Library[] = [
  // tailwindcss-animate 1.0.7, index.js.
  { name: /^tailwindcss-animate$/, classes: new RegExp(`^(${ENTER_AND_EXIT})`) },
  // tw-animate-css 1.5.0, dist/tw-animate.css.
  {
    name: /^tw-animate-css(\/|$)/,
    classes: new RegExp(
      `^(${ENTER_AND_EXIT}|(blur|shadow)-(in|out)(-|$)|animation-(duration|delay)-|play-state-|` +
        "animate-((accordion|collapsible)-(down|up)|caret-blink)$)",
    ),
  },
  // daisyui 3.9.4, 4.12.24 (src/theming/index.js, dist/styled.css) and 5.8.3 (functions/variables.js, components/).
  {
    name: /^daisyui(\/|$)/,
    classes: new RegExp(`^(${DAISY_COMPONENTS.replaceAll(" ", "|")})(-|$)`),
    variants: /^is-drawer-(open|close)$/,
    paints: true,
    theme: {
      colors: [
        ...DAISY_ROLES.flatMap((role) => [role, `${role}-content`, `${role}-focus`]),
        "base-100",
        "base-200",
        "base-300",
        "base-content",
      ],
      borderRadius: ["badge", "btn", "box", "field", "selector"],
    },
  },
  // shadcn 3.6.0 and 4.24.1, and shadcn-svelte 1.8.2, dist/tailwind.css. Tailwind has its `data-` variants already.
  {
    name: /^shadcn(-svelte)?\/tailwind\.css$/,
    classes: /^(no-scrollbar$|(scroll-fade|shimmer)(-|$))/,
  },
  // fumadocs-ui 15.0.0, 15.8.5 and 16.20.4, css/. It has a typography plugin of its own.
  {
    name: /^fumadocs-ui\/css\//,
    classes: /(^|-)fd-|^prose(-|$)/,
    variants: /^(prose-|layout$|on-root$)/,
    paints: true,
  },
  // tailwindcss-rtl 0.9.0, src/.
  {
    name: /^tailwindcss-rtl$/,
    classes:
      /^([mp][se]|start|end|(border|divide|space)-[se]|rounded-[tb]?[se])(-|$)|^(clear|float|origin)-.*(start|end)$/,
  },
  // tailwind-scrollbar 4.0.2, src/, and tailwindcss-scrollbar 0.1.0.
  { name: /^tailwind(css)?-scrollbar$/, classes: /^scrollbar(-|$)/, variants: /^scrollbar-/ },
  // tailwind-scrollbar-hide 4.0.0.
  { name: /^tailwind-scrollbar-hide(\/|$)/, classes: /^scrollbar-(hide|default)$/ },
  // @headlessui/tailwindcss 0.2.2 and @kobalte/tailwindcss 0.9.0.
  { name: /^@(headlessui|kobalte)\/tailwindcss$/, variants: /^ui-/ },
  // tailwindcss-radix 4.0.2, dist/index.js.
  { name: /^tailwindcss-radix$/, classes: /-radix-/, variants: /(^|-)radix-/ },
  // tailwindcss-motion 1.1.1.
  { name: /^tailwindcss-motion$/, classes: /^(motion-|(pause|play|still)$)/ },
  // @egoist/tailwindcss-icons 1.9.2 and @iconify/tailwind 1.2.0, under their usual prefixes.
  { name: /^@(egoist\/tailwindcss-icons|iconify\/tailwind4?)$/, classes: /^(i|icon|iconify)(-|$)|--/ },
  // Part of Tailwind itself since 3.3.
  { name: /^@tailwindcss\/line-clamp$/ },
];

export function libraryNamed(specifier: string): Library | undefined {
  return LIBRARIES.find(({ name }) => name.test(specifier));
}

/** The plugin that has a class which component kits are written for. Its `signs` all compile once it is loaded, and a project may copy one. */
export function pluginWith(
  base: string,
  version: 3 | 4,
  listed: readonly string[] = [],
): { plugin: string; signs: string[] } | undefined {
  if (/^prose(-|$)/.test(base)) return { plugin: "@tailwindcss/typography", signs: ["prose"] };
  const plugin =
    version === 3 || (listed.includes("tailwindcss-animate") && !listed.includes("tw-animate-css"))
      ? "tailwindcss-animate"
      : "tw-animate-css";
  return libraryNamed(plugin)?.classes?.test(base) ? { plugin, signs: ["animate-in", "zoom-in-95"] } : undefined;
}

/** Packages, and their addresses on a CDN, that write `hover:(a b)` out as `hover:a hover:b`. */
export const WRITES_OUT_GROUPS = /(^|[/@-])(unocss|windicss|twind|twin\.macro)($|[/@-])/;
