// Draws a comment in Chromium, with a stylesheet that stands in for GitHub's.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import puppeteer from "puppeteer-core";

const STYLE = `
body { margin: 0; padding: 4px 20px 8px; font: 14px/1.5 sans-serif; color: #1f2328; }
a { color: #0969da; text-decoration: none; } ul { padding-left: 2em; } li { margin: 4px 0; } details { margin: 8px 0; }
code { padding: 2px 5px; border-radius: 6px; background: #eff1f3; font-size: 85%; }
table { border-collapse: collapse; } th, td { padding: 6px 13px; border: 1px solid #d1d9e0; }
i { display: inline-block; width: 8px; height: 8px; margin-left: 4px; border: 1px solid #d1d9e0; border-radius: 50%; }
`;

export async function drawComment(markdown, path) {
  const html = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
  const body = html.replace(/<code>(#[\da-f]{6})(?=<\/code>)/g, '$&<i style="background:$1"></i>');
  const finder = fileURLToPath(new URL("find-browser.sh", import.meta.url));
  const browser = await puppeteer.launch({
    executablePath: execFileSync("sh", [finder], { encoding: "utf8" }).trim(),
    args: process.getuid?.() === 0 ? ["--no-sandbox"] : [],
  });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 820, height: 100, deviceScaleFactor: 1.5 });
    await page.setContent(`<!doctype html><style>${STYLE}</style>${body}`);
    await page.screenshot({ path, fullPage: true });
  } finally {
    await browser.close();
  }
}
