import { describe, expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const RULE = "a11y:declared-contrast";
const contrast = verdictsOf(RULE);
const showing = (markup, from = "lucide-react") => ({
  ...themedApp(),
  ...component(markup, `import { Anchor, IconContext } from "${from}";`),
});
const INHERITING = '<div className="bg-paper text-stone-900"><Anchor /></div>';

describe("a library's icon", () => {
  it.each([
    ["lucide-react", ["blocks"]],
    ["@heroicons/react/24/outline", ["blocks"]],
    ["@tabler/icons-react", ["blocks"]],
    ["@phosphor-icons/react", ["blocks"]],
    ["@radix-ui/react-icons", ["blocks"]],
    ["@remixicon/react", ["blocks"]],
    ["react-feather", ["blocks"]],
    ["@primer/octicons-react", ["blocks"]],
    ["harbour-kit", ["advice"]],
  ])("from %s that inherits a fixed colour on a ground that turns dark gives %j", async (from, expected) => {
    expect(await contrast(showing(INHERITING, from))).toEqual(expected);
  });

  it.each([
    ["blocks with a fixed class", '<Anchor className="text-stone-900" />', ["blocks"]],
    ["blocks with a fixed `color` attribute", '<Anchor color="#1c1917" />', ["blocks"]],
    ["blocks while it is below 1.5:1", '<Anchor color="#2e2e2e" />', ["blocks"]],
    ["may be faint", '<Anchor color="#4a4a4a" />', []],
    ["is quiet with a `color` that follows the theme", '<Anchor color="var(--ink)" />', []],
    ["is quiet with a `color` that is only known at run time", "<Anchor color={props.tint} />", []],
    ["is quiet with the page's own ink", "<Anchor />", []],
    ["is quiet with a fill of its own", '<Anchor className="text-stone-900 fill-amber-500" />', []],
    ["is quiet with a stroke of its own", '<Anchor className="text-stone-900 stroke-amber-500" />', []],
  ])("on a ground that turns dark %s", async (_, icon, expected) => {
    expect(await contrast(showing(`<div className="bg-paper">${icon}</div>`))).toEqual(expected);
  });

  it("takes its `color` attribute before the colour that it inherits", async () => {
    expect(await contrast(showing(INHERITING.replace("<Anchor", '<Anchor color="var(--ink)"')))).toEqual([]);
  });

  it("is reported at the value of its `color` attribute", async () => {
    const files = showing('<div className="bg-paper"><Anchor size={16}\ncolor="#1c1917" /></div>');
    expect(findingsOf(await judge(files), RULE)).toMatchObject([{ line: 2, column: 7 }]);
  });

  it("is advice where it cannot be seen in any theme", async () => {
    expect(await contrast(showing('<div className="bg-black"><Anchor color="#050505" /></div>'))).toEqual(["advice"]);
  });

  it("is not the set's provider", async () => {
    const markup = INHERITING.replace("Anchor", "IconContext.Provider");
    expect(await contrast(showing(markup, "@phosphor-icons/react"))).toEqual([]);
  });
});

it("an inline drawing is not taken to have the colour that it inherits", async () => {
  expect(await contrast(showing('<div className="bg-white text-white"><svg><path d="M0 0h4" /></svg></div>'))).toEqual(
    [],
  );
});

describe("a drawing with no fill, on a ground that turns dark", () => {
  const drawing = (onSvg = "", around = "") =>
    showing(`<div className="bg-paper ${around}"><svg ${onSvg}><path d="M0 0h9v9z" /></svg></div>`);

  it("is black, and is told to follow the text", async () => {
    expect(findingsOf(await judge(drawing()), RULE)).toMatchObject([
      { blocking: false, remedy: expect.stringContaining('give it `fill="currentColor"`') },
    ]);
  });

  it.each([
    ["its own class", drawing('className="fill-current"')],
    ["an ancestor's class", drawing("", "fill-ink")],
    ["a spread", drawing("{...props}")],
    ["an attribute", drawing('fill="currentColor"')],
  ])("is quiet where %s may fill it", async (_, files) => {
    expect(await contrast(files)).toEqual([]);
  });
});

it.each([
  ["text-lime-300", []],
  ["text-stone-200", ["blocks"]],
])("takes a pale icon in `%s` to stand out in the default theme only by its hue", async (name, expected) => {
  expect(await contrast(showing(`<div className="bg-paper"><Anchor className="${name}" /></div>`))).toEqual(expected);
});

describe("an icon that is written out", () => {
  const SHAPE = '<path d="M0 0h9v9z" />';
  const onPaper = (markup, files = {}) =>
    verdictsOf("a11y:declared-contrast")({
      ...themedApp(),
      ...files,
      ...component(`<div className="bg-paper">${markup}</div>`),
    });

  it.each([
    `<button className="text-stone-900"><svg fill="none" stroke="currentColor">${SHAPE}</svg></button>`,
    '<button className="text-ink hover:bg-stone-100"><svg><path fill="currentColor" d="M0 0" /></svg></button>',
    `<p className="text-stone-900"><svg className="fill-current">${SHAPE}</svg></p>`,
  ])("blocks where the dark theme hides it: %s", async (markup) => {
    expect(await onPaper(markup)).toEqual(["blocks"]);
  });

  it.each([
    `<svg className="fill-stone-900">${SHAPE}</svg>`,
    `<svg className="stroke-black" fill="none">${SHAPE}</svg>`,
    `<svg className="hover:fill-red-500" fill="#111827">${SHAPE}</svg>`,
    '<i className="star text-stone-900" />',
  ])("is advice where it may be a decoration or a picture: %s", async (markup) => {
    expect(await onPaper(markup)).toEqual(["advice"]);
  });

  it.each([
    `<p className="text-stone-900"><svg color="#3b82f6" fill="currentColor">${SHAPE}</svg></p>`,
    `<p className="stroke-white"><svg className="fill-stone-900">${SHAPE}</svg></p>`,
    `<svg className="fill-stone-900">${SHAPE.repeat(40)}</svg>`,
    '<p className="text-stone-900"><i className="block border-t" /></p>',
    `<p className="text-ink"><svg className="fill-current">${SHAPE}</svg></p>`,
    `<svg className="fill-stone-900 dark:fill-white">${SHAPE}</svg>`,
    `<svg className="fill-stone-900 stroke-white">${SHAPE}</svg>`,
    `<svg className="fill-stone-900">${SHAPE}<path fill="red" d="M0 0" /></svg>`,
    `<p className="text-stone-900"><svg fill="currentColor">${SHAPE}<path fill="white" d="M0 0" /></svg></p>`,
    `<p className="text-stone-900"><svg fill="currentColor"><path className="fill-ink" d="M0 0" /></svg></p>`,
  ])("is left alone where it follows the theme, or has two colours: %s", async (markup) => {
    expect(await onPaper(markup)).toEqual([]);
  });

  it("is not taken for black where a rule fills it with the colour of the text", async () => {
    const sheet = { "a.css": ".mark { fill: currentColor; }" };
    expect(await onPaper(`<p className="text-ink"><svg className="mark">${SHAPE}</svg></p>`, sheet)).toEqual([]);
  });
});
