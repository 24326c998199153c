import { describe, expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const RULE = "a11y:declared-contrast";
const contrast = verdictsOf(RULE);
const BLACK_TEXT = '<p className="text-black">Return fare</p>';

describe("text that a theme's ground swallows", () => {
  const inside = (open, close, above = "", more = {}) => ({
    ...themedApp({ "react-hook-form": "7" }),
    ...component(`<div className="bg-paper">${open}${BLACK_TEXT}${close}</div>`, above),
    ...more,
  });
  const wrapper = (body) => ({
    "Wrap.tsx": `const FareContext = createContext(0);\nexport const Wrap = ({ children }) => ${body};`,
  });
  const IMPORT = 'import { Wrap } from "./Wrap";';

  it("blocks inside a provider that is renamed and given a spread", async () => {
    const form = { "form.tsx": 'import { FormProvider } from "react-hook-form";\nexport const Form = FormProvider;' };
    expect(await contrast(inside("<Form {...form}>", "</Form>", 'import { Form } from "./form";', form))).toEqual([
      "blocks",
    ]);
  });

  it.each([
    ["a context", "<FareContext value={1}>{children}</FareContext>", "blocks"],
    ["content with a fallback", "<div>{children ?? <hr />}</div>", "blocks"],
    ["an unknown component", "<FarePanel value={1}>{children}</FarePanel>", "advice"],
  ])("inside %s", async (_, body, verdict) => {
    expect(await contrast(inside("<Wrap>", "</Wrap>", IMPORT, wrapper(body)))).toEqual([verdict]);
  });

  it.each([
    ['title="Fares"', "blocks"],
    ["open", "advice"],
  ])("inside a library's tooltip with `%s`", async (props, verdict) => {
    const files = inside(`<Tooltip ${props}>`, "</Tooltip>", 'import { Tooltip } from "harbour-kit";');
    expect(await contrast(files)).toEqual([verdict]);
  });

  it("stays a guess inside an element that is given a spread", async () => {
    expect(await contrast(inside("<div {...shared}>", "</div>"))).toEqual(["advice"]);
  });

  it.each([
    ["is known over a ground that is not", "fixed opacity-95", ["blocks"]],
    ["cannot be worked out", "opacity-[calc(1-var(--depth))]", ["blocks"]],
    ["hides it", "fixed opacity-0", []],
  ])("where opacity %s", async (_, classes, verdicts) => {
    const panel = component(`<div className="bg-paper ${classes}" style={{ "--depth": depth }}>${BLACK_TEXT}</div>`);
    expect(await contrast({ ...themedApp(), ...panel })).toEqual(verdicts);
  });
});

describe("a component that is a link or a button by one recipe", () => {
  const app = (forLink) => ({
    ...themedApp(),
    "Button.tsx": `import { cva } from "class-variance-authority";
const look = cva("px-2", { variants: { tone: { solid: "bg-ink", plain: "bg-white" } } });
export const Button = ({ href, tone, children }) =>
  href ? <a className={look(${forLink})}>{children}</a> : <button className={look({ tone })}>{children}</button>;`,
    ...component(
      '<Button tone="solid"><b className="text-white">Pay</b></Button>',
      'import { Button } from "./Button";',
    ),
  });

  it("gives its content that ground", async () => {
    expect(await contrast(app("{ tone }"))).toEqual(["blocks"]);
  });

  it("is no link where it is given no address", async () => {
    const files = { ...app("{ tone }"), "links.css": "a { color: #333; }" };
    const fare = (props) =>
      component(
        `<Button tone="plain" className="bg-black text-white" ${props}>Pay</Button>`,
        'import "./links.css"; import { Button } from "./Button";',
      );
    const button = files["Button.tsx"]
      .replace("tone, children", "tone, className, children")
      .replaceAll("{ tone })", "{ tone, className })")
      .replace('"bg-white"', '"rounded"');
    expect(await contrast({ ...files, "Button.tsx": button, ...fare("") })).not.toContain("blocks");
    expect(await contrast({ ...files, "Button.tsx": button, ...fare('href="/"') })).toContain("blocks");
  });

  it("does not where the two choose differently", async () => {
    expect(await contrast(app('{ tone: "plain" }'))).not.toContain("blocks");
  });
});

describe("a route that its file declares", () => {
  const shell = {
    ...themedApp({ "@tanstack/react-router": "1" }),
    "shell.tsx": 'export const Shell = () => <main className="bg-paper"><Outlet /></main>;',
  };
  const route = (name) =>
    `import { Fare } from "../Fare";\nexport const Route = createFileRoute("/fares")({ ${name}: Fare });`;

  it.each([
    ["is shown in the outlet, under TanStack Router", { "routes/fares.tsx": route("component") }, "blocks"],
    ["is not, where it only names the component", { "routes/fares.tsx": route("context") }, "advice"],
  ])("%s", async (_, more, verdict) => {
    expect(await contrast({ ...shell, ...component(BLACK_TEXT), ...more })).toEqual([verdict]);
  });

  it("is shown in the layout that writes the document", async () => {
    const root = (ground) => ({
      ...themedApp(),
      "app/root.tsx": `import "../app.css";
export const Layout = ({ children }) => <html><body><div className="${ground}">{children}</div></body></html>;
export default function App() { return <Outlet />; }`,
      "app/routes/fares.tsx": 'export default function Fares() { return <p className="text-white">Fare</p>; }',
    });
    expect(await contrast(root("bg-black text-white"))).toEqual([]);
    expect(await contrast(root("bg-white text-black"))).toEqual(["blocks"]);
  });

  it("is shown in the outlet, under Remix", async () => {
    const page = { "app/routes/fares.tsx": `export default function Fares() { return ${BLACK_TEXT}; }` };
    expect(await contrast({ ...shell, ...page })).toEqual(["blocks"]);
  });
});

it("takes a class that a styled wrapper nests for the project's own, beside an unread stylesheet", async () => {
  const files = (name) => ({
    "package.json": JSON.stringify({ dependencies: { "styled-components": "6", "chart-kit": "1" } }),
    "Wrap.tsx":
      'import styled from "styled-components";\nexport const Wrap = styled.div`background: #fff; .row { gap: 0; } .hint { color: #ddd; }`;',
    ...component(
      `<Wrap><div className="${name}"><p className="hint">Return fare</p></div></Wrap>`,
      'import "chart-kit/style.css"; import { Wrap } from "./Wrap";',
    ),
  });
  expect(await contrast(files("row"))).toEqual(["blocks"]);
  expect(await contrast(files("panel"))).not.toContain("blocks");
});

it("judges the light theme of an app whose only variables are Tailwind's own, in a rule for the dark one", async () => {
  const app = {
    "package.json": JSON.stringify({ dependencies: { react: "19", tailwindcss: "^4.1.0" } }),
    "app.css":
      '@import "tailwindcss";\n@custom-variant dark (&:where(.dark, .dark *));\n.dark body { --tw-bg-opacity: 1; }',
    ...component('<p className="bg-white text-gray-200 dark:bg-black">Return fare</p>'),
  };
  expect(await contrast(app)).toEqual(["blocks"]);
});

it("blames a skin's token once for a pair that is only faint elsewhere", async () => {
  const uses = ["a", "b"].map((name) => `.${name} { color: var(--muted); background: var(--paper); }`).join("\n");
  const report = await judge({
    "app.css": `:root { --muted: #888; --paper: #fff; }\n[data-theme="nord"] { --muted: #667; --paper: #445; }\n${uses}`,
  });
  const blocking = findingsOf(report, RULE).filter((finding) => finding.blocking);
  expect(blocking.map(({ line }) => line)).toEqual([2]);
});

describe("text that an expression or a library fills in", () => {
  it.each([
    ["a joined list", '<p className="text-black">{stops.join(", ")}</p>', "blocks"],
    ["a select's value", '<button className="text-black"><Select.Value /></button>', "blocks"],
    ["markup that is set as prose", '<div className="prose" dangerouslySetInnerHTML={html} />', "blocks"],
    [
      "prose with coloured paragraphs",
      '<div className="prose prose-p:text-ink" dangerouslySetInnerHTML={html} />',
      "advice",
    ],
    ["markup that may be a picture", '<p className="text-sm text-black" dangerouslySetInnerHTML={html} />', "advice"],
    [
      "text whose colour a state may replace",
      '<Select.Trigger className="text-black data-placeholder:text-ink">Fare</Select.Trigger>',
      "advice",
    ],
  ])("is judged in %s", async (_, markup, verdict) => {
    const page = component(`<div className="bg-paper">${markup}</div>`, 'import { Select } from "radix-ui";');
    const app = themedApp({ "@tailwindcss/typography": "0.5" });
    app["app.css"] += '\n@plugin "@tailwindcss/typography";';
    expect(await contrast({ ...app, ...page })).toEqual([verdict]);
  });

  it.each([
    ['className="bg-ink"><Select.Value><b className="text-paper">Fare</b></Select.Value>'],
    ['className="bg-ink [&>span]:text-paper"><Select.Value />'],
  ])("does not block a select's value that is recoloured: %s", async (rest) => {
    const page = component(`<Select.Trigger ${rest}</Select.Trigger>`, 'import { Select } from "radix-ui";');
    expect(await contrast({ ...themedApp(), ...page })).not.toContain("blocks");
  });
});

it.each([
  ["100px", ["advice"]],
  ["cover", []],
])("guesses that a page suits its theme only beside a small picture: %s", async (size, expected) => {
  const app = themedApp();
  app["app.css"] +=
    `\nbody { background-image: url("/a.png"); background-repeat: no-repeat; background-size: ${size}; }`;
  expect(await contrast({ ...app, ...component(BLACK_TEXT) })).toEqual(expected);
});
