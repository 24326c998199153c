import { describe, expect, it } from "vitest";
import { component, themedApp, verdictsOf } from "../support/verdicts.ts";

const SHEET = "@keyframes light-up { to { background: #000; } } .lit { animation: light-up 1s forwards; }";
const blocks = async (markup) => {
  const files = { ...themedApp(), ...component(`<div className="bg-white">${markup}</div>`), "more.css": SHEET };
  return (await verdictsOf("a11y:declared-contrast")(files)).includes("blocks");
};
const white = (classes = "") => `<p className="text-white ${classes}">Fare</p>`;
const BAR = '<div className="h-20 bg-black" />';

describe("white text on a white ground", () => {
  it.each([
    ["a blend", white("mix-blend-difference")],
    ["a blend around it", `<div className="mix-blend-exclusion">${white()}</div>`],
    ["a drop shadow", white("drop-shadow-[0_1px_2px_black]")],
    ["a filter", white("brightness-0")],
    ["a filter on its backdrop", white("backdrop-invert")],
    ["a shadow that fills it", white("shadow-[inset_0_0_0_99px_black]")],
    ["a shadow as large as the window", white("shadow-[inset_0_0_0_100vmax_black]")],
    ["keyframes", white("lit")],
    ["a motion prop", '<motion.p className="text-white" animate={{ backgroundColor: "#000" }}>Fare</motion.p>'],
    ["a margin that pulls it over a picture", `<img src="a.png" />${white("-mt-20")}`],
    ["a shift onto a fill", BAR + white("-translate-y-10")],
    ["a shared cell of a grid", `<img className="[grid-area:1/1]" src="a.png" />${white("[grid-area:1/1]")}`],
    ["a bar that is placed under it", `<div className="absolute inset-y-0 w-9 bg-black" />${white("relative")}`],
    ["an indent that hides it", white("-indent-[9999px]")],
    ["a theme that alone shows it", white("hidden dark:block dark:text-black")],
    ["being a watermark", white("text-9xl select-none")],
  ])("is not proved with %s", async (_, markup) => {
    expect(await blocks(markup)).toBe(false);
  });

  it.each([
    ["nothing else", white()],
    ["a blur behind it", white("backdrop-blur")],
    ["a thin inner shadow", white("shadow-[inset_0_0_0_1px_black]")],
    ["a fill of its own under a drop shadow", white("bg-gray-100 drop-shadow-lg")],
    ["a slight pull", BAR + white("-mt-1")],
    ["a pull over other text", `<p className="text-black">Due</p>${white("-mt-20")}`],
    ["a faint shadow", white("drop-shadow-md")],
    ["a touch more light", white("brightness-110")],
    ["a fixed bar before it", `<div className="fixed top-0 h-9 bg-black" />${white("relative")}`],
    ["a theme that alone shows it, and changes nothing", white("hidden dark:block")],
    ["being a headline", '<h1 className="text-9xl text-white select-none">Fare</h1>'],
    ["a size alone", white("text-9xl")],
  ])("blocks with %s", async (_, markup) => {
    expect(await blocks(markup)).toBe(true);
  });
});

it.each([
  ["a ground that is misspelt, and so leaves the earlier one", "background: #000; background: whte;", []],
  ["a ground that is taken away", "background: #000; background: none no-repeat;", ["blocks"]],
])("white text on %s gives %j", async (_, ground, expected) => {
  const page = `<!doctype html><style>p { color: #fff; ${ground} }</style><body><p>Fare</p></body>`;
  expect(await verdictsOf("a11y:declared-contrast")({ "a.html": page })).toEqual(expected);
});

it.each([
  ["", ["blocks"]],
  ["mask: url(anchor.svg);", []],
])("a faint pair in a rule with %j gives %j", async (mask, expected) => {
  const sheet = `.fare { color: #aaa; background: #eee; ${mask} }`;
  expect(await verdictsOf("a11y:declared-contrast")({ "a.css": sheet })).toEqual(expected);
});
