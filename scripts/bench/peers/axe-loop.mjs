// What a team would write for itself: one tab, and axe-core on each page of the working directory in turn.
import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import puppeteer from "puppeteer-core";

const args = [
  "--disable-background-networking",
  "--disable-gpu",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];
const browser = await puppeteer.launch({
  executablePath: process.argv[2],
  args,
  defaultViewport: { width: 1280, height: 800 },
});
const page = await browser.newPage();
let violations = 0;
for (const name of readdirSync(".").filter((each) => each.endsWith(".html"))) {
  await page.goto(pathToFileURL(name).href);
  await page.evaluate(axe.source);
  violations += await page.evaluate("axe.run({ preload: false }).then((results) => results.violations.length)");
}
await browser.close();
console.log(violations);
