import type { AxeResults, RunOptions } from "axe-core";
import type { AxeFailure } from "../model/capture.ts";
import type { StoryOptions } from "./storybook.ts";
import type { Tab } from "./tab.ts";

/** What `runAxe` finds, with the browser's id for its node. */
export type AxeResult = Omit<AxeFailure, "node"> & { readonly element: number };

/** These judge the document as a whole, which around a story is Storybook's. */
const OF_THE_DOCUMENT = /^(document-title|html-|meta-)/;
/** The only one whose answer a theme can change. */
const OF_COLOUR = "link-in-text-block";

const LEVELS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
/** Our own rules decide the first two, in more states. The others can only ask for a review. */
const LEFT_OUT =
  /^(color-contrast|target-size|aria-braille-equivalent|bypass|duplicate-id-aria|frame-title-unique|no-autoplay-audio|server-side-image-map)$/;

/** The settled rules of axe-core for WCAG A and AA that we run. */
export async function axeRules(): Promise<string[]> {
  const { default: axe } = await import("axe-core");
  return axe
    .getRules(LEVELS)
    .filter(
      ({ ruleId, tags }) => !LEFT_OUT.test(ruleId) && !tags.includes("experimental") && !tags.includes("deprecated"),
    )
    .map(({ ruleId }) => ruleId);
}

/** Runs axe-core in our own world of the page. `story` is set for one. */
export async function runAxe(tab: Tab, isOtherTheme: boolean, story: StoryOptions | undefined): Promise<AxeResult[]> {
  const rules = (isOtherTheme ? [OF_COLOUR] : await axeRules()).filter(
    (rule) => !story || !(OF_THE_DOCUMENT.test(rule) || story.disabledRules.includes(rule)),
  );
  if (rules.length === 0) return [];
  const { default: axe } = await import("axe-core");
  if (!(await tab.run(hasAxe))) await tab.runScript(axe.source);
  const results = await tab.run(failuresOf, rules);
  return results.map((result) => ({ ...result, detail: tab.conceal(result.detail) }));
}

/** This and the next run inside the page, and are sent as text. */
function hasAxe(): boolean {
  return typeof Reflect.get(window, "axe")?.run === "function";
}

async function failuresOf(values: readonly string[]): Promise<(Omit<AxeResult, "element"> & { element: Element })[]> {
  const axe = Reflect.get(window, "axe") as { run(context: Document, options: RunOptions): Promise<AxeResults> };
  const { violations } = await axe.run(document, {
    runOnly: { type: "rule", values: [...values] },
    resultTypes: ["violations"],
    reporter: "no-passes",
    elementRef: true,
    selectors: false,
    iframes: false,
    preload: false,
  });
  return violations.flatMap(({ id, help, nodes }) =>
    nodes.flatMap(({ element, any, all, none }) =>
      element ? [{ rule: id, element, help, detail: [...none, ...all, ...any][0]?.message ?? "" }] : [],
    ),
  );
}
