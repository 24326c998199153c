import { expect, onTestFinished } from "vitest";
import { groundOf } from "../../src/semantic/elements/ground.ts";
import { inkOf } from "../../src/semantic/elements/ink.ts";
import { inState } from "../../src/semantic/elements/situation.ts";
import { parseColor, toHex } from "../../src/syntax/values/color.ts";
import { launchChromium } from "./chromium.ts";

/** Runs in the page. The pointer is a class here, since a headless browser has none. */
function paintedOn(words) {
  const holders = [...document.querySelectorAll("body *")].filter((each) => each.children.length === 0);
  return words.map(({ word, theme, isHovered }) => {
    const around = [];
    for (let at = holders.find((each) => each.textContent === word); at; at = at.parentElement) around.push(at);
    document.documentElement.classList.toggle("dark", theme === "dark");
    for (const each of around) each.classList.toggle("is-hovered", isHovered);
    const styles = around.map((each) => getComputedStyle(each));
    const fill = styles.find(({ backgroundColor }) => backgroundColor !== "rgba(0, 0, 0, 0)");
    const painted = [styles[0]?.color, fill?.backgroundColor];
    for (const each of around) each.classList.remove("is-hovered");
    return painted;
  });
}

/**
 * A check that the colour and the ground of some texts, where certain, are those that Chromium gives them: in each theme,
 * at rest and under the pointer. Each text is a word of its own, and each fill is opaque.
 */
export async function paintCheck() {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const tab = await browser.newPage();
  await tab.setViewport({ width: 1280, height: 800 });
  const tally = { colors: 0, certain: 0 };
  async function expectAsPainted(boxes, css, body) {
    const hovering = css.replace(/(?<!\\):hover\b/g, ".is-hovered").replaceAll("(hover: hover)", "all");
    await tab.setContent(`<!doctype html><style>${hovering}</style>${body}`);
    const cases = boxes.flatMap((resting) =>
      resting.scope.environments.flatMap((environment) =>
        [false, true].map((isHovered) => ({
          box: resting.assuming(isHovered ? [inState(resting.node, "hover")] : [], environment),
          place: { word: resting.is.element.text, theme: environment.theme.name, isHovered },
        })),
      ),
    );
    const theirs = await tab.evaluate(
      paintedOn,
      cases.map(({ place }) => place),
    );
    for (const [at, { box, place }] of cases.entries()) {
      const [ink, ground] = [inkOf(box), groundOf(box)];
      for (const [half, { certain, undecided }] of [ink, ground].entries()) {
        const ours = half === 0 ? ink.color : ground.colors[0];
        tally.colors += 1;
        if (!certain || undecided !== undefined || !ours || !theirs[at][half]) continue;
        tally.certain += 1;
        const painted = toHex(parseColor(theirs[at][half]));
        expect({ ...place, half, color: toHex(ours) }).toEqual({ ...place, half, color: painted });
      }
    }
  }
  return { expectAsPainted, certainShare: () => tally.certain / tally.colors };
}

/** Gives each `WORD` in some markup a number. */
export function numbered(markup) {
  let count = 0;
  return markup.replaceAll("WORD", () => `Word${count++}`);
}

export const showsWord = ({ is }) => /^Word\d+$/.test(is.element?.text ?? "");
