import { describe, expect, it } from "vitest";
import { themedApp, verdictsOf } from "../support/verdicts.ts";

const WRAPPERS = {
  "Fare.tsx": (markup) => `export const Fare = (props) => ${markup.replaceAll("class=", "className=")};`,
  "Fare.vue": (markup) => `<template>${markup}</template>`,
};
const blocks = async (path, attribute) => {
  const markup = `<div class="bg-white"><p class="text-white" ${attribute}>Fare</p></div>`;
  const files = { ...themedApp(), [path]: WRAPPERS[path]?.(markup) ?? markup };
  return (await verdictsOf("a11y:declared-contrast")(files)).includes("blocks");
};

describe("white text on white, with a style", () => {
  it.each([
    ["Fare.tsx", "style={ props.look }"],
    ["Fare.tsx", "style={{ [props.key]: props.value }}"],
    ["Fare.tsx", "style={({ isActive }) => props.look}"],
    ["Fare.tsx", "css={props.look}"],
    ["Fare.vue", ':style="lookOf(fare)"'],
    ["Fare.vue", ':style="[look, { top: 0 }]"'],
    ["Fare.vue", `:style="'background:' + tone"`],
    ["Fare.vue", 'v-bind="attrs"'],
    ["Fare.svelte", 'style="{look}"'],
    ["Fare.svelte", "{style}"],
    ["Fare.svelte", "{...rest}"],
    ["fare.component.html", '[style.backgroundColor]="tone"'],
    ["fare.component.html", '[ngStyle]="look"'],
    ["fare.html.erb", 'style="<%= look %>"'],
    ["fare.html.erb", "<%= attributes %>"],
  ])("in %s is not proved with %s", async (path, attribute) => {
    expect(await blocks(path, attribute)).toBe(false);
  });

  it.each([
    ["Fare.tsx", "style={props.wide ? { width: 9 } : undefined}"],
    ["Fare.vue", ':style="{ width: size }"'],
    ["Fare.svelte", 'style="width: {size}px"'],
    ["Fare.svelte", "{title}"],
    ["fare.component.html", '[style.width.px]="size"'],
    ["fare.html.erb", 'style="width: <%= size %>px"'],
  ])("in %s blocks with %s", async (path, attribute) => {
    expect(await blocks(path, attribute)).toBe(true);
  });
});
