import { describe, expect, it } from "vitest";
import { compare } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");
const MOUNTED = {
  "index.html": '<html><body><div id="root"></div><script type="module" src="/main.tsx"></script></body></html>',
  "main.tsx": 'import "./app.css";\nimport { Fare } from "./Fare";\ncreateRoot(root).render(<Fare />);',
};
const app = (markup, above, more) => ({ ...themedApp(), ...MOUNTED, ...component(markup, above), ...more });

describe("a component on its caller's fixed ground", () => {
  const listing = (inner) =>
    app('<div className="bg-white"><Stops /></div>', 'import { Stops } from "./Stops";', {
      "Stops.tsx": `export const Stops = () => ${inner};`,
    });

  it.each([
    ["blocks where its text is inherited", "<ul><li>Harbour</li></ul>", ["blocks"]],
    ["is quiet where its text is fixed too", '<ul className="text-black"><li>Harbour</li></ul>', []],
    ["is quiet where it has a ground of its own", '<ul className="bg-paper"><li>Harbour</li></ul>', []],
    ["is quiet where it has no text", '<img src="map.png" />', []],
  ])("%s", async (_, inner, expected) => {
    expect(await contrast(listing(inner))).toEqual(expected);
  });
});

it("a panel's fixed ground is blamed once, and the page's text is not", async () => {
  const panel = 'const Panel = ({ children }) => <div className="bg-white">{children}</div>;';
  expect(await contrast(app("<Panel><p>Return fare</p></Panel>", panel))).toEqual(["blocks"]);
});

it("content that a component keeps in a variable stands on the ground that shows it", async () => {
  const button = (ground) => `function Go({ children }) {
  const label = <span><b>{children}</b></span>;
  return <div className="${ground}">{label}</div>;
}`;
  const markup = '<Go><i className="text-white">Book</i></Go>';
  expect(await contrast(app(markup, button("bg-black")))).toEqual([]);
  expect(await contrast(app(markup, button("bg-white")))).toContain("blocks");
});

it("a component is followed through a namespace import", async () => {
  const files = app('<S.Panel><p className="text-black">Return fare</p></S.Panel>', 'import * as S from "./parts";', {
    "parts.tsx": 'export const Panel = ({ children }) => <div className="bg-black text-white">{children}</div>;',
  });
  expect(await contrast(files)).toEqual(["blocks"]);
});

it.each([
  ["a translation", '<p className="text-stone-900"><FormattedMessage id="fare" /></p>', ["blocks"]],
  [
    "markup that a script hands over",
    '<p className="text-stone-900" dangerouslySetInnerHTML={props.html} />',
    ["advice"],
  ],
  ["an unknown component", '<p className="text-stone-900"><Markdown /></p>', ["advice"]],
  [
    "a label inside a button",
    '<button className="bg-white text-amber-200"><span>{props.children}</span></button>',
    ["blocks"],
  ],
])("%s is text", async (_, markup, expected) => {
  expect(await contrast(app(markup))).toEqual(expected);
});

it.each([
  ["blocks", "aria-selected:bg-white", ["blocks"]],
  ["is mended by a dark one", "aria-selected:bg-white dark:aria-selected:bg-black", []],
])("a fixed ground for an attribute %s", async (_, classes, expected) => {
  expect(await contrast(app(`<p className="${classes}">Return fare</p>`))).toEqual(expected);
});

describe("an app with no dark tokens", () => {
  const PLAIN = { "app.css": '@import "tailwindcss";\n@custom-variant dark (&:where(.dark, .dark *));' };
  const card = '<p className="bg-white text-black dark:bg-black">Return fare</p>';

  it("keeps its dark theme beside a section that is always dark", async () => {
    const toggle = 'document.documentElement.classList.toggle("dark", isNight);';
    expect(await contrast(app(`<main>${card}<pre className="dark" /></main>`, toggle, PLAIN))).toEqual(["blocks"]);
  });

  it("has a dark theme that a wrapper switches on", async () => {
    expect(await contrast(app(`<main className={props.isNight ? "dark" : ""}>${card}</main>`, "", PLAIN))).toEqual([
      "blocks",
    ]);
  });

  it.each([
    ["blocks on text that nothing colours", "", "", ["blocks"]],
    ["still does beside a widget's stylesheet", "", 'import "leaflet/dist/leaflet.css";', ["blocks"]],
    ["still does beside a package's script", "", 'import "carousel-polyfill";', ["blocks"]],
    ["gets advice beside a stylesheet that may colour the page", "", 'import "carousel/style.css";', ["advice"]],
    ["gets advice beside a framework's script", "", 'import "bootstrap";', ["advice"]],
    ["gets advice where a script may set the scheme", "", 'root.style.colorScheme = "dark";', ["advice"]],
    ["gets advice where a script colours the body", "", 'document.body.style.color = "white";', ["advice"]],
    ["is quiet where next-themes sets the scheme", "", 'import { ThemeProvider } from "next-themes";', []],
    ["is quiet where a wrapper colours it", "dark:text-white", "", []],
  ])("%s", async (_, ink, above, expected) => {
    const markup = `<main className="${ink}"><p className="dark:bg-black">Return fare</p></main>`;
    const change = await compare(app("<main />", above, PLAIN), component(markup, above));
    const findings = findingsOf(change, "a11y:declared-contrast");
    expect(findings.map(({ blocking }) => (blocking ? "blocks" : "advice"))).toEqual(expected);
  });
});

describe("fixed text is advice", () => {
  const DARK =
    ":root { --ink: #111; }\n.dark { --ink: #eee; }\nbody { color: var(--ink); background: var(--paper); }\n";

  it("on a page whose colour is an unread package's", async () => {
    expect(await contrast({ "a.css": `@import "palette/colors.css";\n${DARK}.fare { color: #161616; }` })).toEqual([
      "advice",
    ]);
  });

  it.each([
    ["a heading's rule", { "b.css": ".fare h3 { color: #161616; }" }],
    [
      "a styled component",
      { "a.tsx": 'import styled from "styled-components";\nexport const Fare = styled.p`color: #161616;`;' },
    ],
  ])("in %s that no markup shows", async (_, files) => {
    expect(await contrast({ "a.css": `${DARK}:root { --paper: #fff; }\n.dark { --paper: #111; }`, ...files })).toEqual([
      "advice",
    ]);
  });

  it.each([
    "export const algorithm = theme.darkAlgorithm;",
    'export const options = { palette: { mode: isNight ? "dark" : "light" } };',
    'document.documentElement.setAttribute("data-bs-theme", "dark");',
  ])("where a script turns a library dark: %s", async (script) => {
    const files = { "a.css": ".fare { color: #161616; }" };
    expect(
      await contrast({
        ...files,
        "theme.ts": 'interface Theme { palette: { mode: "dark" | "light" } } document.body.className = "wide";',
      }),
    ).toEqual([]);
    expect(await contrast({ ...files, "theme.ts": script })).toEqual(["advice"]);
  });
});

describe("text that most likely failed before", () => {
  const blocking = async (before, edits) =>
    findingsOf(await compare(before, edits), "a11y:declared-contrast").map((finding) => finding.blocking);

  it.each(["text-stone-300", "text-stone-900"])("in `%s` does not block a change that only proves it", async (ink) => {
    const { "index.html": page, ...before } = app(`<p className="${ink}">Return fare</p>`);
    expect(await contrast({ ...before, "index.html": page })).toEqual(["blocks"]);
    expect(await blocking(before, { "index.html": page })).toEqual([false]);
  });

  it.each(["text-white", "text-stone-900"])(
    "in `%s` blocks a change that takes its unknown ground away",
    async (ink) => {
      const inside = (tag) => `<${tag}><p className="${ink}">Return fare</p></${tag}>`;
      expect(await blocking(app(inside("Banner")), component(inside("div")))).toEqual([true]);
    },
  );
});

it.each([
  ["a portal", "<Stops />", "const Stops = () => createPortal(<p>Saved</p>, document.body);"],
  ["a prop", "<Stops short />", "const Stops = ({ short }) => (short ? <img /> : <p>Harbour</p>);"],
])("text that %s may take elsewhere does not block", async (_, tag, above) => {
  expect(await contrast(app(`<div className="bg-white">${tag}</div>`, above))).not.toContain("blocks");
});

it("an attribute's ground is not paired with an arm of a condition", async () => {
  const classes = 'cn("bg-white aria-selected:bg-blue-900", props.on ? "text-white bg-black" : "text-black")';
  expect(await contrast(app(`<p aria-selected={props.on} className={${classes}}>Return fare</p>`))).toEqual([]);
});

it("white text on the page's token is no attempt to hide it, where another theme shows it", async () => {
  const white = { "app.css": themedApp()["app.css"].replace("#fdfcfa", "#ffffff") };
  expect(await contrast(app('<p className="bg-paper text-white">Return fare</p>', "", white))).toEqual(["blocks"]);
});

it("of many directives that compare one value, each is judged", async () => {
  const tones = Array.from({ length: 20 }, (_, at) => `tone${at}`);
  const rules = tones.map(
    (name, at) => `.${name} { color: #fff; background: ${at === 0 ? "#ccc" : "#000"}; font-size: 1rem; }`,
  );
  const markup = `<p ${tones.map((name) => `class:${name}={tone === "${name}"}`).join(" ")}>Late</p>`;
  expect(await contrast({ "Badge.svelte": `${markup}<style>${rules.join("\n")}</style>` })).toEqual(["blocks"]);
});

it("a built utility on the body is no theme", async () => {
  const files = {
    "index.html": '<link rel="stylesheet" href="a.css"><body class="bg-sky"><p>Return fare</p></body>',
    "a.css": ".bg-sky { --tw-bg-opacity: 1; background: #fff; }\np { color: #111; }\n.dark body { background: #000; }",
  };
  expect(await contrast(files)).toEqual(["blocks"]);
});
