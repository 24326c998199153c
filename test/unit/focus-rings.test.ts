import { expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const RULE = "a11y:focus-indication";
const focus = verdictsOf(RULE);
const ringed = (ground, ring) =>
  component(
    `<div className="${ground}"><button className="focus:outline-none focus:ring-2 ${ring}">Book</button></div>`,
  );

it("names the colour of a ring that is that of its ground", async () => {
  const [found] = findingsOf(await judge({ ...themedApp(), ...ringed("bg-white", "focus:ring-white") }), RULE);
  expect([found.violation, found.remedy]).toEqual([
    expect.stringContaining("is `#ffffff`, as the ground around it is"),
    "give the ring a colour that stands out from that ground",
  ]);
});

it("sees a ring that is as light as its ground, in another hue", async () => {
  expect(await focus({ ...themedApp(), ...ringed("bg-[#808080]", "focus:ring-[#ff0000]") })).toEqual([]);
});

it("judges the ring of a page that is always dark in that theme", async () => {
  const app = (classes) => ({
    ...themedApp(),
    "layout.tsx": `export default ({ children }) => <html className="${classes}"><body>{children}</body></html>;`,
    ...ringed("bg-black", "focus:ring-black dark:focus:ring-white"),
  });
  expect([await focus(app("dark")), await focus(app(""))]).toEqual([[], ["blocks"]]);
});

it.each([
  ["&.a11y--focused { box-shadow: 0 0 0 2px blue }", []],
  ["&.chosen { box-shadow: 0 0 0 2px blue }", ["blocks"]],
])("weighs the rule %s beside a removal", async (rule, verdicts) => {
  const text = `import styled from "styled-components";
const Book = styled.button\`&:focus { outline: none } ${rule}\`;
export const Fare = () => <Book>Book</Book>;`;
  expect(await focus({ "Fare.jsx": text })).toEqual(verdicts);
});

it("leaves a button of Angular Material to show focus in its own way", async () => {
  const view = (directive) => ({ "a.html": `<button ${directive} style="outline: none">Book</button>` });
  expect([await focus(view("mat-icon-button")), await focus(view(""))]).toEqual([[], ["blocks"]]);
});

it("blames the caller that makes a shared button's ring transparent", async () => {
  const files = {
    ...themedApp(),
    "Button.tsx": `export const Button = ({ className, ...props }) =>
<button className={cn("focus-visible:outline-none focus-visible:ring-1 focus-visible:ring-ink", className)} {...props} />;`,
    ...component(
      '<Button className="focus-visible:ring-transparent">Book</Button>',
      'import { Button } from "./Button";',
    ),
  };
  expect(findingsOf(await judge(files), RULE).map(({ path, remedy, blocking }) => [path, remedy, blocking])).toEqual([
    ["Fare.tsx", "give the ring a colour that stands out from its ground", true],
  ]);
});

it("asks for a width, and not a colour, where a transparent ring has none", async () => {
  const button = '<button className="focus:outline-none focus:ring-0 focus:ring-transparent">Book</button>';
  const [{ remedy }] = findingsOf(await judge({ ...themedApp(), ...component(button) }), RULE);
  expect(remedy).toContain("focus-visible:ring-2");
});

it.each([
  ["none", []],
  ["0", ["blocks"]],
])("a rule that gives back only the style of an outline, after `outline: %s`, leaves %j", async (value, expected) => {
  const css = `button { outline: ${value} } button:focus-visible { outline-style: solid }`;
  expect(await verdictsOf("a11y:focus-indication")({ "a.css": css, "a.html": "<button>Go</button>" })).toEqual(
    expected,
  );
});

const BARE = '<button className="outline-none">Book</button>';

it.each([
  ["a menu", `<Menu.Content><div>${BARE}</div></Menu.Content>`, []],
  ["an inert part", `<div inert>${BARE}</div>`, []],
  ["a disabled fieldset", `<fieldset disabled>${BARE}</fieldset>`, []],
  ["a menu's root", `<Menu.Root>${BARE}</Menu.Root>`, ["blocks"]],
  ["a fieldset that is disabled at times", `<fieldset disabled={props.busy}>${BARE}</fieldset>`, ["blocks"]],
])("a button with no outline in %s gives %j", async (_, markup, expected) => {
  const files = component(markup, 'import * as Menu from "@radix-ui/react-dropdown-menu";');
  expect(await focus({ ...themedApp(), ...files })).toEqual(expected);
});

it.each([
  '<button className="outline-none focus-visible:animate-pulse">Book</button>',
  '<button className="underline outline-none focus-visible:decoration-4">Book</button>',
  '<motion.button className="outline-none" whileFocus={{ scale: 1.1 }}>Book</motion.button>',
])("%s shows focus", async (markup) => {
  expect(await focus({ ...themedApp(), ...component(markup) })).toEqual([]);
});

it.each([
  ['${chosen ? "bg-gray-200" : ""}', []],
  ["bg-gray-200", ["blocks"]],
])("weighs a ground for focus against %s at rest", async (resting, verdicts) => {
  const button = component(`<button className={\`outline-none focus:bg-gray-200 ${resting}\`}>Book</button>`);
  expect(await focus({ ...themedApp(), ...button })).toEqual(verdicts);
});

it.each([
  ["", ["blocks"]],
  ["border-0", ["blocks"]],
  ["border", []],
  ["border-b", []],
])("takes a border's colour to show focus only where there is a border: `%s`", async (border, expected) => {
  const classes = `${border} outline-none focus-visible:border-sky-700`;
  expect(await focus({ ...themedApp(), ...component(`<button className="${classes}">Book</button>`) })).toEqual(
    expected,
  );
});

it("leaves a field the border that the forms plugin may give it", async () => {
  const select = component('<select className="outline-none focus:border-sky-700 focus:ring-0" />');
  expect(await focus({ ...themedApp(), ...select })).toEqual([]);
});
