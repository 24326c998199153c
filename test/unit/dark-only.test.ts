import { describe, expect, it } from "vitest";
import { component, themedApp, verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");
const onPaper = (ink) => ({
  ...themedApp(),
  ...component(`<div className="bg-paper"><p className="${ink}">Return fare</p></div>`),
});
const layout = (root, body = "{children}", above = "") => ({
  "app/layout.tsx": `${above}\nexport default ({ children }) => <html ${root}><body>${body}</body></html>;`,
});
const provided = (props) =>
  layout(
    "",
    `<ThemeProvider attribute="class" ${props}>{children}</ThemeProvider>`,
    'import { ThemeProvider } from "next-themes";',
  );
const DARK = layout('className="dark"');
const BY_DEFAULT = { ...themedApp({ "next-themes": "0.4" }), ...provided('defaultTheme="dark"') };
const PICKER =
  'export default () => { const { setTheme } = useTheme(); return <button onClick={() => setTheme("light")} />; };';

describe("text that only the dark theme makes readable", () => {
  it.each([
    ["is quiet where the root is always dark", DARK, []],
    ["is quiet where a provider forces the dark theme", provided('forcedTheme="dark"'), []],
    ["blocks where the root has no theme", layout(""), ["blocks"]],
    ["blocks where dark is the default of an unknown provider", provided('defaultTheme="dark"'), ["blocks"]],
    ["is quiet where nothing can change next-themes' default", BY_DEFAULT, []],
    ["is quiet where the picker is never imported", { ...BY_DEFAULT, "picker.tsx": PICKER }, []],
    [
      "blocks where a page has a library's picker",
      {
        ...BY_DEFAULT,
        "app/page.tsx": 'import { ThemeToggle } from "docs-kit"; export default () => <ThemeToggle />;',
      },
      ["blocks"],
    ],
    ["blocks where a page has a picker", { ...BY_DEFAULT, "app/page.tsx": PICKER }, ["blocks"]],
    [
      "blocks where a script can take the class off",
      { ...DARK, "toggle.ts": 'export const toggle = () => document.documentElement.classList.toggle("dark");' },
      ["blocks"],
    ],
    [
      "blocks where another root is light",
      { ...DARK, "app/print/layout.tsx": layout("")["app/layout.tsx"] },
      ["blocks"],
    ],
  ])("%s", async (_, shell, expected) => {
    expect(await contrast({ ...onPaper("text-stone-100"), ...shell })).toEqual(expected);
  });
});

it("a dark-only page is still judged in the dark theme", async () => {
  expect(await contrast({ ...onPaper("text-stone-900"), ...DARK })).toEqual(["blocks"]);
});

describe("the dark theme", () => {
  it("is the only one for what `@apply dark:` makes", async () => {
    const files = themedApp();
    files["app.css"] += "\n.tip { @apply text-stone-700 dark:text-stone-300; }";
    expect(await contrast(files)).toEqual([]);
  });

  it.each([
    ['[data-skin="dusk"]', ".dark", []],
    ['[data-skin="dusk"]', '[data-skin="dark"]', ["blocks"]],
  ])("may be on together with %s when it is %s: %j", async (skin, dark, expected) => {
    const sheet = `:root { --ink: #222; --edge: #ccc; } html${dark} { --ink: #ddd; --edge: #333; } html${skin} { --ink: #d8d2df; --edge: #334; }
.tag { color: var(--ink); background: #f5f5f5; } ${dark} .tag { background: #181818; }`;
    expect(await contrast({ "a.css": sheet })).toEqual(expected);
  });
});

it.each([
  ["is not judged in an app that never names it", "export const skins = [];", []],
  ["is judged in an app whose code names it", 'export const skins = ["slate"];', ["blocks"]],
])("a library's skin %s", async (_, code, expected) => {
  const files = {
    "package.json": '{ "private": true, "workspaces": ["kit", "site"] }',
    "kit/package.json": '{ "name": "kit" }',
    "kit/kit.css": ':root { --paper: #fff; --edge: #ddd; } [data-theme="slate"] { --paper: #222; --edge: #444; }',
    "site/package.json": '{ "name": "site", "dependencies": { "kit": "*" } }',
    "site/site.css": '@import "kit/kit.css"; .note { color: #333; background: var(--paper); }',
    "site/skins.ts": code,
  };
  expect(await contrast(files)).toEqual(expected);
});

it.each([
  ["the body", { "index.html": '<html><body class="dark"><div id="app"></div></body></html>' }, "", []],
  ["an element around the text", {}, "dark", []],
  ["nothing", {}, "", ["blocks"]],
])("with the dark theme's class on %s, light text gives %j", async (_, shell, around, expected) => {
  const markup = `<main className="${around}"><div className="bg-paper"><p className="text-stone-100">Fare</p></div></main>`;
  expect(await contrast({ ...themedApp(), ...component(markup), ...shell })).toEqual(expected);
});

it.each([
  ["", []],
  [
    '<script>import { toggleMode } from "mode-watcher";</script><button on:click={toggleMode}>Night</button>',
    ["blocks"],
  ],
])("an app that mode-watcher starts light is dark only if something sets the mode: %s", async (picker, expected) => {
  const files = {
    ...themedApp({ "mode-watcher": "1" }),
    "src/routes/+layout.svelte":
      '<script>import "../../app.css"; import { ModeWatcher } from "mode-watcher";</script><ModeWatcher defaultMode="light" /><slot />',
    "src/routes/+page.svelte": `${picker}<div class="bg-paper"><p class="text-stone-900">Fare</p></div>`,
  };
  expect(await contrast(files)).toEqual(expected);
});

it.each([
  ["filter: invert(1) hue-rotate(180deg)", []],
  ["color-scheme: dark", ["advice"]],
])("a dark theme with `%s` on the root gives a pale panel %j", async (root, expected) => {
  const files = {
    "package.json": '{ "dependencies": { "react": "19" } }',
    "app.css": `:root { --edge: #ddd } html.dark { --edge: #333; ${root} } hr { color: var(--edge) }`,
    ...component('<p style={{ background: "#f5f5f5" }}>Fare</p>'),
  };
  expect(await contrast(files)).toEqual(expected);
});

it.each([
  ["a bar, beside a dark section", "<><nav className={look === 'dark' && 'dark'} /><footer className='dark' /></>", []],
  ["a view", "<main className={isDark && 'dark'}><Fare /></main>", ["blocks"]],
  ["a wrapper", "<div className={isDark && 'dark'}><Fare /><footer className='dark' /></div>", ["blocks"]],
])("the dark class at times on %s gives the other text %j", async (_, markup, expected) => {
  const files = {
    ...onPaper("text-stone-900 dark:underline"),
    "Part.tsx": `export const Part = (props) => ${markup};`,
  };
  expect(await contrast(files)).toEqual(expected);
});

describe("the project's own provider, with the dark theme as its default", () => {
  const provider = (more = "") => `import { createContext, useEffect, useState } from "react";
export const Look = createContext({});
export function ThemeProvider({ children, defaultTheme }) {
  const [theme, setTheme] = useState(defaultTheme);
  useEffect(() => { const root = document.documentElement.classList; root.add(theme); ${more} }, [theme]);
  return <Look.Provider value={{ theme, setTheme }}>{children}</Look.Provider>;
}`;
  const picker = 'import { Look } from "../look"; export default () => <button onClick={useContext(Look).flip} />;';
  const app = layout(
    "",
    '<ThemeProvider defaultTheme="dark">{children}</ThemeProvider>',
    'import { ThemeProvider } from "../look";',
  );

  it.each([
    ["keeps to it", { "look.tsx": provider() }, []],
    ["may leave it where a page has a picker", { "look.tsx": provider(), "app/page.tsx": picker }, ["blocks"]],
    [
      "may leave it for the system's scheme",
      { "look.tsx": provider('if (matchMedia("(prefers-color-scheme: light)").matches) setTheme("light");') },
      ["blocks"],
    ],
    [
      "may leave it on a key",
      { "look.tsx": provider('addEventListener("keydown", () => setTheme("light"));') },
      ["blocks"],
    ],
    ["may leave it for what it imports", { "look.tsx": `import { user } from "./user";\n${provider()}` }, ["blocks"]],
  ])("%s", async (_, files, expected) => {
    expect(await contrast({ ...onPaper("text-stone-100"), ...app, ...files })).toEqual(expected);
  });
});

it.each([
  ['held="dark"', "text-ink", []],
  ["", "text-ink", ["blocks"]],
  ['held="dark"', "text-stone-800", ["blocks"]],
])("judges a page whose layout gives its provider `%s`, with %s on a dark panel", async (props, ink, expected) => {
  const files = {
    ...themedApp({ next: "15", "next-themes": "0.4" }),
    ...layout(""),
    "app/page.tsx": PICKER,
    "app/frame.tsx": `import { ThemeProvider } from "next-themes";
      export const Frame = ({ held, children }) => <ThemeProvider forcedTheme={held}>{children}</ThemeProvider>;`,
    "app/night/layout.tsx": `import { Frame } from "../frame";
      export default ({ children }) => <Frame ${props}>{children}</Frame>;`,
    "app/night/page.tsx": `export default () => <div className="bg-stone-900"><p className="${ink}">Last train</p></div>;`,
  };
  expect(await contrast(files)).toEqual(expected);
});
