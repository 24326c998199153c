import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "puppeteer-core/internal/api/Page.js";
import { TimeoutError } from "puppeteer-core/internal/common/Errors.js";
import type { KeyInput } from "puppeteer-core/internal/common/USKeyboardLayout.js";
import { messageOf } from "../model/errors.ts";
import { code } from "../model/message.ts";
import type { Step } from "./config.ts";
import { PageFailure } from "./failure.ts";
import { expanded } from "./session.ts";
import { describeStep } from "./settings.ts";
import type { Tab } from "./tab.ts";

/** The page has loaded by now, so a step gets this share of its timeout. */
const SHARE = 1 / 4;

/** Takes one step as a user would, and waits for what it sets off. `number` counts from 1. */
export async function takeStep(tab: Tab, step: Step, number: number): Promise<void> {
  const timeout = tab.page.getDefaultTimeout() * SHARE;
  tab.hasScripts = true;
  try {
    await act(tab.page, step, timeout);
  } catch (error) {
    if (tab.page.isClosed() || !tab.page.browser().connected) throw error;
    const cause =
      error instanceof TimeoutError
        ? `no such element was ready after ${timeout / 1000} s`
        : code(tab.conceal(messageOf(error)));
    throw new PageFailure(
      `step ${number}, ${code(describeStep(step))}, failed: ${cause}`,
      `mend the page, or the step under ${code("render.pages")} in the config`,
    );
  }
  await tab.quiet();
}

async function act(page: Page, { click, hover, fill, value, press, wait }: Step, timeout: number): Promise<unknown> {
  if (typeof wait === "number") return sleep(wait);
  if (press !== undefined) {
    const keys = press.split(/\+(?=.)/) as KeyInput[];
    for (const key of keys) await page.keyboard.down(key);
    for (const key of keys.reverse()) await page.keyboard.up(key);
    return undefined;
  }
  const selector = click ?? hover ?? fill ?? wait ?? "";
  // A locator would try a selector that cannot be parsed until its time ran out.
  await page.$(selector);
  const locator = page.locator(selector).setTimeout(timeout).setVisibility("visible");
  if (click !== undefined) return locator.click();
  if (hover !== undefined) return locator.hover();
  return fill === undefined ? locator.waitHandle() : locator.fill(expanded(value));
}
