import * as z from "zod";
import { resolveInside } from "../tree/paths.ts";
import { isUrl } from "./settings.ts";

/** A page or folder inside the repository, or a URL. */
export const RENDER_TARGET = z
  .string()
  .min(1)
  .refine(
    (text) => (isUrl(text) ? URL.canParse(text) : resolveInside("", text) !== undefined),
    "expected a URL, or a path inside the repository",
  );

const ORIGIN = z
  .string()
  .regex(/^https?:\/\/([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?\/?$/i, "expected an origin, such as https://fonts.example")
  .refine((text) => URL.canParse(text));

/** The config comes with the repository, so it may read only the variables that were named for it. */
const readsOwnVariables = (value: unknown): boolean => !/\$\{(?!DESIGN_CHECK_\w+\})/.test(JSON.stringify(value));
const VARIABLES = `expected a variable such as \${DESIGN_CHECK_SESSION}; only names that begin with DESIGN_CHECK_ are read`;

const TEXT = z.union([z.string(), z.number(), z.boolean()]).refine(readsOwnVariables, VARIABLES);
const PATH = z.string().regex(/^(\/(?!\/)|#|\?)[^\\\s]*$/, "expected a path, such as /settings");
const SELECTOR = z.string().min(1);

const STORED = {
  storage: z
    .record(z.string(), z.unknown().refine(readsOwnVariables, VARIABLES))
    .optional()
    .describe("Put in localStorage before any script runs. What is not a string is stored as JSON."),
  cookies: z.record(z.string(), TEXT).optional().describe("Cookies of the page's own origin, by name."),
};

const VISITOR = {
  ...STORED,
  "storage-state": z
    .string()
    .refine((text) => resolveInside("", text) !== undefined, "expected a path inside the repository")
    .optional()
    .describe("A Playwright storageState file."),
  auth: z.strictObject({ username: TEXT, password: TEXT }).optional().describe("For HTTP basic authentication."),
};

const ACTIONS = ["click", "hover", "fill", "press", "wait"] as const;

const STEP = z
  .strictObject({
    click: SELECTOR.optional(),
    hover: SELECTOR.optional(),
    fill: SELECTOR.optional(),
    value: TEXT.optional().describe("What to fill in."),
    press: z.string().min(1).optional().describe("A key, such as Escape or Control+k."),
    wait: z
      .union([SELECTOR, z.int().min(0).max(10_000)])
      .optional()
      .describe("An element that must show, or milliseconds."),
  })
  .refine(
    (step) => ACTIONS.filter((action) => action in step).length === 1,
    `expected one of ${ACTIONS.join(", ")}; a selector that begins with # needs quotes`,
  )
  .refine((step) => "fill" in step === "value" in step, "expected fill and value together");

const SCENARIO = z.strictObject({
  page: RENDER_TARGET,
  name: z.string().min(1).max(80).optional().describe("What reports call this state of the page."),
  routes: z.array(PATH).min(1).optional().describe("Paths of a single-page app, or of the site at a URL."),
  base: PATH.optional().describe("The path that the app is built to be served under. By default its index.html tells."),
  steps: z.array(STEP).max(50).optional().describe("What to do before the page is judged."),
  ...VISITOR,
});

const THEME = z.strictObject({
  ...STORED,
  query: z.record(z.string(), z.string()).optional().describe("Parameters to add to the page's URL."),
  scheme: z.enum(["light", "dark"]).optional().describe("The colour scheme that the system asks for."),
});

export const RENDER = z.strictObject({
  pages: z
    .array(z.union([RENDER_TARGET, SCENARIO]))
    .optional()
    .describe("HTML files, built folders, static Storybooks and URLs."),
  ...VISITOR,
  themes: z
    .record(z.string().min(1).max(40), z.union([THEME, z.literal(false)]))
    .optional()
    .describe("How to switch on a theme whose switch is not in the stylesheets. False leaves a theme out."),
  allow: z.array(ORIGIN).optional().describe("Origins that a page may reach besides its own."),
  width: z.int().min(320).max(4000).optional().describe("Of the viewport. The default is 1280."),
  height: z.int().min(256).max(4000).optional().describe("Of the viewport. The default is 800."),
  timeout: z
    .number()
    .min(1)
    .max(600)
    .optional()
    .describe("Seconds that a page may take to load, or to answer. The default is 20."),
  block: z.boolean().optional().describe("Whether rendered findings block a change that has no baseline."),
});

export type Step = z.output<typeof STEP>;
export type ThemeSwitch = z.output<typeof THEME>;

/** A place to render, and how. The settings that hold for all pages are part of it. */
export interface Scenario extends z.output<typeof SCENARIO> {
  readonly themes?: z.output<typeof RENDER>["themes"];
}
