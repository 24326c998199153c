import { describe, expect, it } from "vitest";
import { component, themedApp, verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");
const calling = (markup) => ({ "Page.tsx": `import { Fare } from "./Fare";\nexport default () => ${markup};` });

describe.each([
  ["under the pointer", '<a className="text-sky-600 hover:text-stone-900">Return fare</a>'],
  ["in one arm of a condition", '<p className={props.on ? "text-stone-900" : "text-sky-600"}>Return fare</p>'],
])("a fixed colour %s", (_, markup) => {
  it.each([
    ["blocks on a caller's ground that turns dark", "bg-paper", ["blocks"]],
    ["is not reported on a caller's fixed ground", "bg-white", []],
  ])("%s", async (_, ground, expected) => {
    const page = calling(`<div className="${ground}"><Fare /></div>`);
    expect(await contrast({ ...themedApp(), ...component(markup), ...page })).toEqual(expected);
  });
});

describe("a pair that a stylesheet gives to every such element", () => {
  const FILES = {
    "a.css": ".fare { color: #222222; background: #111111; }\n.night .fare { color: #eeeeee; }",
    ...component('<p className="fare">Return fare</p>'),
  };

  it.each([
    ["is quiet where each caller's rule outranks it", '<div className="night"><Fare /></div>', []],
    ["blocks where one caller's does not", '<div><div className="night"><Fare /></div><Fare /></div>', ["blocks"]],
  ])("%s", async (_, markup, expected) => {
    expect(await contrast({ ...FILES, ...calling(markup) })).toEqual(expected);
  });
});
