import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { writeFiles } from "../stand-in/files.mjs";
import { fixture, THEME } from "../support/checking.ts";
import { launchChromium } from "../support/chromium.ts";
import { cli, folderWith, repositoryWith } from "../support/command-line.ts";
import { TYPO, typos } from "../support/github.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

const audit = (files) => cli(folderWith({ "theme.css": THEME, ...files }), "--rules recommended --format html").stdout;
const SCALES = ":root { --space-2: 8px; --radius-md: 6px; --text-lg: 20px; --lift: 0 1px 2px #0003; }\n";

/** The sample pull request, over a base with debt and every kind of token. */
function sampleReport() {
  const root = repositoryWith({ ...fixture("sample/base"), "src/scales.css": SCALES, "src/old.css": TYPO });
  writeFiles(root, fixture("sample/head"));
  return cli(root, "--rules recommended --format html --base HEAD").stdout;
}

async function open(html, width = 1000) {
  const requests = [];
  const server = createServer((request, response) =>
    response.setHeader("content-type", "text/html").end(html, () => requests.push(request.url)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage();
  onTestFinished(async () => {
    await page.close();
    server.close();
  });
  await page.setViewport({ width, height: 640 });
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const visible = (selector) =>
    page.$$eval(selector, (all) =>
      all.filter((each) => each.checkVisibility()).map((each) => each.textContent.replace(/\s+/g, " ").trim()),
    );
  return { page, visible, requests };
}

it("opens on what the change did, with old findings folded, and fits a phone", async () => {
  const { page, visible } = await open(sampleReport(), 320);
  expect((await visible("h2")).slice(0, 2)).toEqual(["What blocks", "Changed tokens"]);
  expect(await visible("article .place")).toEqual(["src/Fares.tsx:6", "src/Fares.tsx:5", "src/Offer.tsx:1"]);
  expect((await visible("#changes + table tbody tr"))[0]).toMatch(
    /^--brand#0b5fd0#8fbcff dark#0f766e#5eead4 dark5 places$/,
  );
  expect(await visible(".cards li")).toContain("#0f766e #5eead4 dark--brand5 places");
  expect(await page.$$eval(".cards img", (all) => all.map(({ alt, naturalWidth }) => [alt, naturalWidth > 0]))).toEqual(
    [["Text in #44403b on #14181f", true]],
  );
  expect(await visible("summary")).toEqual(expect.arrayContaining(["Spacing 1 token", "Not used 4 tokens"]));
  await page.$$eval("details", (all) => all.map((each) => each.setAttribute("open", "")));
  expect(await visible("article .place")).toContain("src/old.css:2");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

it("is worked by keyboard", async () => {
  const { page, visible } = await open(audit({ "card.css": TYPO, "b.css": ".b { font-size: 9px }" }));
  expect(await visible("article")).toEqual([]);
  for (let presses = 0; presses < 30 && !(await page.$("summary:focus-visible")); presses += 1)
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  expect(await page.evaluate(() => document.activeElement.getAttribute("href"))).toBe("./card.css");
});

it("passes the strict pack and the rendered rules", () => {
  const root = folderWith({ "design-check.yml": "include: [report.html]\n" });
  // Its own mark would keep it from being judged, and what is folded is not seen.
  writeFileSync(
    join(root, "report.html"),
    sampleReport()
      .replace(/<meta name="generator".*/, "")
      .replaceAll("<details>", "<details open>"),
  );
  const report = JSON.parse(cli(root, "--rules strict --render report.html --json").stdout);
  expect([report.findings, report.verdict, report.rendered.pages[0].schemes]).toEqual([[], "PASS", ["light", "dark"]]);
  expect(report.adoption["through-tokens"]).toBeGreaterThan(50);
});

it("asks for nothing, and shows the repository's text as text", async () => {
  const hostile = '[title="</pre><img src=x onerror=alert(1)>"] { color: #0b5fd0 }';
  const token = ':root { --a: "</code><img src=y>"; }';
  const { page, requests } = await open(audit({ "javascript:<b>.css": `${hostile}\n${token}` }));
  expect(await page.$$eval("pre", (all) => all.map((each) => each.textContent))).toContain(hostile);
  expect(await page.$$eval("a", (all) => [...new Set(all.map(({ protocol }) => protocol))])).toEqual(["http:"]);
  expect(await page.evaluate(() => document.images.length)).toBe(0);
  expect(requests.filter((url) => url !== "/favicon.ico")).toEqual(["/"]);
});

it("shows little of 5,000 findings until one is searched for", async () => {
  const { page, visible } = await open(audit({ "many.css": typos(5200), "card.css": ".a { color: #0b5fd0 }" }));
  expect(await page.$$eval("article", (all) => all.length)).toBe(5000);
  expect(await visible("main > p")).toContain("The first 5000 of 5,201 findings are here.");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(4000);
  await page.type("[name=text]", "MANY.css:4321");
  expect([await visible("article .place"), await visible("output")]).toEqual([["many.css:4321"], ["1 of 5000 shown"]]);
});
