import { describe, expect, it } from "vitest";
import { component, themedApp, verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");

it.each([
  ["@headlessui/react", ["blocks"]],
  ["@base-ui/react", ["blocks"]],
  ["@ark-ui/react", ["blocks"]],
  ["react-aria-components", ["blocks"]],
  ["harbour-kit", ["advice"]],
])("a fixed colour inside a part of %s gives %j", async (from, expected) => {
  const markup = '<div className="bg-paper"><Tab><p className="text-stone-900">Return fare</p></Tab></div>';
  expect(await contrast({ ...themedApp(), ...component(markup, `import { Tab } from "${from}";`) })).toEqual(expected);
});

it.each([
  ["around a component that is handed markup is a panel's, and is judged", "<Sheet><Rows /></Sheet>", ["advice"]],
  ["around a component with nothing in it may be a picture's", "<Sheet />", []],
])("a fixed ground %s", async (_, inside, expected) => {
  const panel = component(`<div className="bg-white">${inside}</div>`, 'import { Rows, Sheet } from "harbour-kit";');
  expect(await contrast({ ...themedApp(), ...panel })).toEqual(expected);
});

describe("a React Native screen", () => {
  const NATIVEWIND = { "react-native": "0.80", nativewind: "4" };
  const screen = (markup, dependencies = NATIVEWIND) => ({
    ...themedApp(dependencies),
    ...component(markup, 'import { Pressable, ScrollView, Text, View } from "react-native";'),
  });
  const on = (box, ink) => `<${box} className="bg-paper"><Text className="${ink}">Return fare</Text></${box}>`;

  it.each(["View", "ScrollView", "Pressable"])("is judged on the ground of a %s under NativeWind", async (box) => {
    expect(await contrast(screen(on(box, "text-stone-900")))).toEqual(["advice"]);
    expect(await contrast(screen(on(box, "text-ink")))).toEqual([]);
  });

  it("is not judged without NativeWind", async () => {
    expect(await contrast(screen(on("View", "text-stone-900"), { "react-native": "0.80" }))).toEqual([]);
  });

  it("inherits no colour", async () => {
    expect(await contrast(screen('<View className="bg-white"><Text>Return fare</Text></View>'))).toEqual([]);
  });

  it("has the dark theme though another app alone has a script that switches it on", async () => {
    const web = {
      "web/package.json": "{}",
      "web/theme.js": 'document.documentElement.classList.toggle("dark");',
    };
    expect(await contrast({ ...screen(on("View", "text-stone-900")), ...web })).toEqual(["advice"]);
  });

  it.each([
    ["is advised against with NativeWind", NATIVEWIND, ["advice"]],
    ["is left alone without it", { "react-native": "0.80" }, []],
  ])("has a palette class that %s", async (_, dependencies, expected) => {
    const files = screen('<View className="bg-red-500" />', dependencies);
    files["app.css"] += "\n@theme { --color-danger: oklch(63.7% 0.237 25.331); }";
    expect(await verdictsOf("tokens:raw-value")(files)).toEqual(expected);
  });
});

it("a library's component is not taken to have any attribute that a shared rule names", async () => {
  const files = (selector) => ({
    "a.css": `${selector} { color: #000; background: #fff; }\n.hint.hint.hint { color: #aaa; }`,
    ...component('<Label className="hint">Fares</Label>', 'import { Label } from "harbour-kit";'),
  });
  expect([await contrast(files(".hint[data-open]")), await contrast(files("[data-open]"))]).toEqual([["blocks"], []]);
});
