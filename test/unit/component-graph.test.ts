import { describe, expect, it } from "vitest";
import { compare, judge } from "../support/checking.ts";
import { findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");
const times = (count, write) => Array.from({ length: count }, (_, at) => write(at));

/** Its text is the page's, which turns pale in the dark theme. It blocks only if it is traced up to the page. */
const NOTE = '<p className="bg-white">No ferries today</p>';

const mounted = (files, dependencies) => ({
  ...themedApp(dependencies),
  "index.html":
    '<!doctype html><html><body><div id="root"></div><script type="module" src="/main.jsx"></script></body></html>',
  "main.jsx":
    'import "./app.css"; import { App } from "./App"; createRoot(document.getElementById("root")).render(<App />);',
  ...files,
});

describe("a component's other names", () => {
  const note = `export function Note() { return ${NOTE}; }\nexport default Note;`;

  it.each([
    'const Shown = lazy(() => import("./Note"));',
    'const Shown = dynamic(() => import("./Note").then((loaded) => loaded.Note), { ssr: false });',
    'const Shown = React.lazy(() => import("./Note").then((loaded) => ({ default: loaded.Note })));',
    'import { Note } from "./Note"; const Shown = React.memo(Note);',
    'import { Note } from "./Note"; const Shown = connect(pick)(Note);',
    'import { Note } from "./Note"; const Shown = Note;',
  ])("follows %s", async (head) => {
    const app = (classes) => `${head}\nexport const App = () => <main className="${classes}"><Shown /></main>;`;
    expect(await contrast(mounted({ "Note.jsx": note, "App.jsx": app("p-2") }))).toEqual(["blocks"]);
    expect(await contrast(mounted({ "Note.jsx": note, "App.jsx": app("bg-white text-black") }))).toEqual([]);
  });

  it("does not follow a wrapper that may add elements", async () => {
    const app = 'import { Note } from "./Note"; const Shown = withPanel(Note);\nexport const App = () => <Shown />;';
    expect(await contrast(mounted({ "Note.jsx": note, "App.jsx": app }))).toEqual(["advice"]);
  });
});

describe("content with no element around it", () => {
  it.each([
    "if (busy) return <hr />; return <>{children}</>;",
    "if (busy) return <hr />; return children;",
    "return <div>{!busy && children}</div>;",
    "return <div>{busy ? <hr /> : <>{children}</>}</div>;",
    "return <Busy.Provider value={busy}>{children}<Alert {...alert} /></Busy.Provider>;",
  ])("is traced through %s", async (body) => {
    const app = `function Gate({ busy, children }) { ${body} }\nexport const App = () => <Gate>${NOTE}</Gate>;`;
    expect(await contrast(mounted({ "App.jsx": app }))).toEqual(["blocks"]);
  });

  it.each([
    `const note = ${NOTE}; return note;`,
    `const renderNote = () => ${NOTE}; return <><hr />{renderNote()}</>;`,
  ])("places what a component returns by name: %s", async (body) => {
    expect(await contrast(mounted({ "App.jsx": `export function App() { ${body} }` }))).toEqual(["blocks"]);
  });
});

describe("libraries that draw nothing", () => {
  it.each([
    ["@dnd-kit/core", `<Part>${NOTE}</Part>`, "blocks"],
    ["react-hook-form", `<Part render={() => ${NOTE}} />`, "blocks"],
    ["harbour-kit", `<Part>${NOTE}</Part>`, "advice"],
    ["harbour-kit", `<Part render={() => ${NOTE}} />`, "advice"],
  ])("%s around %s", async (library, markup, verdict) => {
    const app = `import { Part } from "${library}";\nexport const App = () => ${markup};`;
    expect(await contrast(mounted({ "App.jsx": app }))).toEqual([verdict]);
  });

  it.each([
    ["(props) => <Part {...props} />", "blocks"],
    ["({ render, children }) => <><Part>{children}</Part><Bubble text={render()} /></>", "advice"],
  ])("hands a prop on through %s only by a spread", async (wrapper, verdict) => {
    const app = `import { Part } from "react-hook-form"; const Field = ${wrapper};
export const App = () => <Field render={() => ${NOTE}} />;`;
    expect(await contrast(mounted({ "App.jsx": app }))).toEqual([verdict]);
  });

  it("places the elements of a table of routes", async () => {
    const files = {
      "routes.jsx": `import { createBrowserRouter } from "react-router";
export const router = createBrowserRouter([{ path: "/", element: ${NOTE} }]);`,
      "App.jsx": `import { RouterProvider } from "react-router"; import { router } from "./routes";
export const App = () => <RouterProvider router={router} />;`,
    };
    expect(await contrast(mounted(files))).toEqual(["blocks"]);
  });
});

describe("portals", () => {
  const app = (markup) => ({
    "App.jsx": `import * as Dialog from "@radix-ui/react-dialog";
export const App = () => <main className="bg-white text-black">${markup}</main>;`,
  });

  it.each([
    [`<Dialog.Portal><Dialog.Content>${NOTE}</Dialog.Content></Dialog.Portal>`, ["blocks"]],
    [`{createPortal(${NOTE}, document.body)}`, ["blocks"]],
    [`<Dialog.Content>${NOTE}</Dialog.Content>`, []],
  ])("takes the text of the body, and not of the elements around %s", async (markup, verdicts) => {
    expect(await contrast(mounted(app(markup)))).toEqual(verdicts);
  });

  it("is unsure of a portal into some other element", async () => {
    const faint = '<p className="text-stone-900">No ferries today</p>';
    const inside = (markup) => ({
      "App.jsx": `export const App = () => <main className="bg-stone-800">${markup}</main>;`,
    });
    expect(await contrast(mounted(inside(faint)))).toEqual(["blocks"]);
    expect(await contrast(mounted(inside(`{createPortal(${faint}, pane)}`)))).not.toContain("blocks");
  });

  it.each([
    ['<p className="text-white">No ferries</p>', false],
    ["<p>No ferries</p>", true],
  ])("judges a holder's inherited colour only if its content takes it: %s", async (content, blocks) => {
    const modal =
      'const Modal = ({ children }) => createPortal(<div className="bg-black">{children}</div>, document.body);';
    const verdicts = await contrast(
      mounted({ "App.jsx": `${modal}\nexport const App = () => <Modal>${content}</Modal>;` }),
    );
    expect(verdicts.includes("blocks")).toBe(blocks);
  });

  it("follows Vue's Teleport", async () => {
    const view =
      '<main class="bg-white text-black"><Teleport to="body"><p class="bg-white">No ferries</p></Teleport></main>';
    const main = 'import "./app.css"; import App from "./App.vue"; createApp(App).mount("#root");';
    expect(await contrast(mounted({ "main.jsx": main, "App.vue": `<template>${view}</template>` }))).toEqual([
      "blocks",
    ]);
  });
});

describe("an app with many views", () => {
  const app = (code = "", more = {}, dependencies = {}) =>
    mounted(
      {
        ...Object.fromEntries(times(10, (at) => [`parts/Part${at}.jsx`, "export default () => <hr />;"])),
        "App.jsx": `${code}\nexport const App = () => ${NOTE};`,
        ...more,
      },
      dependencies,
    );
  const SWITCH = 'export const goDark = () => document.querySelector("body").classList.add("dark");';

  it("is not judged in a theme that nothing could switch on", async () => {
    expect(await contrast(app())).toEqual([]);
    expect(await contrast(app('import { useTheme } from "next-themes";', {}, { "next-themes": "0.4" }))).toEqual([]);
  });

  it.each([
    ["a script", SWITCH, {}, {}],
    ["an import", 'import { useColorScheme } from "harbour-kit";', {}, {}],
    ["a helper", "export const apply = (mode) => document.documentElement.classList.add(mode);", {}, {}],
    ["a renamed provider", 'import { ThemeProvider as Outer } from "next-themes";', {}, { "next-themes": "0.4" }],
    ["a wrapper", "const Shell = ({ theme }) => <div className={theme} />;", {}, {}],
    ["a dependency", "", {}, { "@nuxtjs/color-mode": "3" }],
  ])("is judged in one that %s may switch on", async (_, code, more, dependencies) => {
    expect(await contrast(app(code, more, dependencies))).toEqual(["blocks"]);
  });

  it.each([
    ['document.documentElement.classList.toggle("dark");', true],
    ['import { themeName } from "harbour-kit";', false],
  ])("blocks old text only for a change that is seen to switch it on: %s", async (code, blocks) => {
    const found = findingsOf(await compare(app(), app("", { "switch.js": code })), "a11y:declared-contrast");
    expect(found.map(({ blocking }) => blocking)).toEqual([blocks]);
  });
});

it("takes no certain colour from a served stylesheet that nothing names", async () => {
  const files = {
    "public/old.css": "body p { color: #333 }",
    "App.jsx": 'export const App = () => <p className="bg-paper">No ferries today</p>;',
  };
  expect(await contrast(mounted(files))).toEqual(["advice"]);
  expect(await contrast(mounted({ ...files, "links.js": 'export const SHEETS = ["/old.css"];' }))).toEqual(["blocks"]);
});

describe("a kit of components that is not installed", () => {
  const app = (names) => ({
    "package.json": '{ "private": true, "dependencies": { "harbour-kit": "2" } }',
    "Shell.jsx": 'import "./shell.css"; import { Base } from "harbour-kit"; export default () => <Base />;',
    "shell.css": names.map((name, at) => `.a${at} { color: var(--${name}) }`).join("\n"),
  });
  const NAMES = "sea sand sky rope hull mast sail deck keel buoy".split(" ");

  it("may define the variables of an app that has almost none", async () => {
    const report = await judge(app(NAMES));
    expect(findingsOf(report, "tokens:undefined-variable")).toEqual([]);
    expect(report.unjudgeable.map(({ violation }) => violation)).toContainEqual(
      expect.stringContaining("`harbour-kit`, which is imported but not installed"),
    );
  });

  it("excuses no slip", async () => {
    expect(await verdictsOf("tokens:undefined-variable")(app(NAMES.slice(0, 2)))).toEqual(["blocks", "blocks"]);
  });
});

describe("what may lie under white text on a white panel", () => {
  const panel = (inside, above = "") =>
    contrast(
      mounted({
        "App.jsx": `${above}\nexport const App = () => <div className="relative bg-stone-50">${inside}</div>;`,
      }),
    );
  const WHITE = '<p className="text-white">Book</p>';

  it.each([
    ["absolute inset-0 bg-sky-900", []],
    ["fixed inset-0 -z-10 bg-sky-900", []],
    ["fixed inset-0 z-50 bg-black/50", ["blocks"]],
    ["h-2 bg-sky-900", ["blocks"]],
  ])("a component whose root is %s", async (classes, verdicts) => {
    expect(await panel(`<Waves />${WHITE}`, `const Waves = () => <div className="${classes}" />;`)).toEqual(verdicts);
  });

  it("a fixed picture that comes later, at a level below zero", async () => {
    expect(await panel(`${WHITE}<div className="fixed inset-0 -z-10 bg-sky-900" />`)).toEqual([]);
  });

  it("a positioned sibling that the text is raised over", async () => {
    const medal = '<img className="absolute" src="medal.svg" />';
    expect(await panel(`<p className="relative z-10 text-white">1</p>${medal}`)).not.toContain("blocks");
    expect(await panel(`${WHITE}${medal}`)).toEqual(["blocks"]);
    const closer = '<button className="absolute top-1 size-4" />';
    expect(await panel(`<p className="relative z-10 text-white">1</p>${closer}`)).toEqual(["blocks"]);
  });

  it("a class of a CSS module that is picked at run time", async () => {
    const files = (picked, look = "background: #036") =>
      mounted({
        "badge.module.css": `.badge { color: #fff } .info { ${look} }`,
        "App.jsx": `import looks from "./badge.module.css";
const Badge = ({ kind, children }) => <b className={clsx(looks.badge, ${picked})}>{children}</b>;
export const App = () => <div className="bg-stone-50"><Badge>New</Badge><hr className={looks.info} /></div>;`,
      });
    expect(await contrast(files("looks[kind]"))).not.toContain("blocks");
    expect(await contrast(files('""'))).toContain("blocks");
    expect(await contrast(files("looks[kind]", "padding: 0"))).toContain("blocks");
  });
});
