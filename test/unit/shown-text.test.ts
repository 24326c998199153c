import { expect, it } from "vitest";
import { component, themedApp, verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");

it.each([
  ["formatFare(props.fare)", ["blocks"]],
  ["props.error.toString()", ["blocks"]],
  ["props.count + 1", ["blocks"]],
  ["props.isLong ? props.name : props.code", ["blocks"]],
  ["props.name ?? props.code", ["blocks"]],
  ["props.stops.map((stop) => <img key={stop} />)", []],
  ["props.renderRow(props.row)", []],
  ["props.isOpen && props.children", ["blocks"]],
  ["props.icon", []],
  ["props.lexicon", ["blocks"]],
  ["props.isOpen ? null : undefined", []],
])("the child {%s} under a fixed colour gives %j", async (child, expected) => {
  const markup = `<div className="bg-paper"><p className="text-stone-900">{${child}}</p></div>`;
  expect(await contrast({ ...themedApp(), ...component(markup) })).toEqual(expected);
});

it.each([
  ['v-text="fare"', ["blocks"]],
  [`v-t="'fares.day'"`, ["blocks"]],
  ['v-if="fare"', []],
])("an empty element with %s gives %j", async (directive, expected) => {
  const markup = `<template><div class="bg-paper"><p class="text-stone-900" ${directive} /></div></template>`;
  expect(await contrast({ ...themedApp(), "Fare.vue": markup })).toEqual(expected);
});

it.each([
  ['breakpoint("tablet")`justify-content: "center";`', ["blocks"]],
  ["media.tablet`justify-content: center;`", []],
  ["t`Fares: all of them`", []],
])("the template %s inside a style gives %j", async (inner, expected) => {
  const script = `import styled from "styled-components";\nexport const Bar = styled.div\`\n  top: 0;\n  \${${inner}};\n\`;`;
  expect(await verdictsOf("styles:dropped-declaration")({ "Bar.tsx": script })).toEqual(expected);
});

it.each([
  ["max-width: 600px", ["blocks"]],
  ["(max-width: 600px)", []],
  ["@media (max-width: 600px)", []],
  ["tablet", []],
])("useMediaQuery(%j) gives %j", async (query, expected) => {
  const script = `import { useMediaQuery } from "usehooks-ts";\nexport const useSmall = () => useMediaQuery("${query}");`;
  expect(await verdictsOf("styles:invalid-media-query")({ "small.ts": script })).toEqual(expected);
});

it.each([
  ["a spread of props", "<p {...props} />", ["blocks"]],
  ["a spread of handlers", '<p {...register("fare")} />', []],
  ["a called function that gives words", "<p>{(() => `${props.fare} EUR`)()}</p>", ["blocks"]],
  ["a called function that gives markup", "<p>{(() => <hr />)()}</p>", []],
])("an element with %s gives %j", async (_, markup, expected) => {
  const faint = markup.replace("<p", '<p className="bg-white text-stone-200"');
  expect(await contrast({ ...themedApp(), "Fare.tsx": `export const Fare = (props) => ${faint};` })).toEqual(expected);
});
