// Asks Chromium which declarations of a stylesheet or a page it keeps, and whether ours come to the same.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { isTokenCloseCurly, isTokenComment, isTokenEOF, isTokenWhitespace, tokenize } from "@csstools/css-tokenizer";
import puppeteer from "puppeteer-core";

export async function openOracle() {
  const finder = fileURLToPath(new URL("../find-browser.sh", import.meta.url));
  const browser = await puppeteer.launch({
    executablePath: execFileSync("sh", [finder], { encoding: "utf8" }).trim(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    close: () => browser.close(),
    /** For each `{ path, text, ours }`: how many declarations the browser keeps, and those that are not among ours. */
    async compare(inputs) {
      const results = JSON.parse(await page.evaluate(inBrowser, JSON.stringify(inputs)));
      return results.map(({ kept, ours }) => {
        const read = new Set(ours.map(spelling));
        return { kept: kept.length, lost: kept.filter((declaration) => !read.has(spelling(declaration))) };
      });
    },
  };
}

/** The browser replaces NUL, and we replace the character that masks an expression. */
const plain = (text) => text.replaceAll("\ue000", "\ufffd").replaceAll("\0", "\ufffd");

/** A value that the browser does not parse keeps its text, so it is compared by its tokens. */
function spelling([property, value, priority]) {
  const bare = tokenize({ css: plain(value) }).map((token) => (isTokenComment(token) ? "/**/" : token[1]));
  // Chromium takes `url(/*` in a custom property for the start of a comment, in some places and not in others.
  const tokens = tokenize({ css: bare.join("").replace(/(url\([^)]*?)\/\*[\s\S]*/i, "$1") }).filter(
    (token) => !isTokenComment(token) && !isTokenWhitespace(token) && !isTokenEOF(token),
  );
  // Chromium's copy of a value can run on over the brace that closes its rule.
  while (isTokenCloseCurly(tokens.at(-1))) tokens.pop();
  return JSON.stringify([
    plain(property),
    priority,
    tokens.map(([type, written, , , data]) => [type, data?.value ?? written]),
  ]);
}

/** Runs in the page. Nothing here is attached to its document, so no script runs and no URL is fetched. */
function inBrowser(json) {
  const longhands = (style) =>
    [...(style ?? [])].map((name) => [name, style.getPropertyValue(name), style.getPropertyPriority(name)]);
  const inRules = (rules) =>
    [...(rules ?? [])].flatMap((rule) => [...longhands(rule.style), ...inRules(rule.cssRules)]);
  const inSheet = (text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    return inRules(sheet.cssRules);
  };
  const ownText = ({ childNodes }) => [...childNodes].map((node) => (node instanceof Text ? node.data : "")).join("");
  const inPage = (root) =>
    [...root.querySelectorAll("*")].flatMap((element) => [
      ...longhands(element.style),
      ...(element instanceof HTMLStyleElement || element instanceof SVGStyleElement ? inSheet(ownText(element)) : []),
      ...(element instanceof HTMLTemplateElement ? inPage(element.content) : []),
    ]);
  const { style } = document.createElement("p");
  const asParsed = ({ property, value, important }) => {
    style.cssText = `${CSS.escape(property)}:${value}${important ? " !important" : ""}`;
    const asWritten = property.startsWith("--") ? [[property, value, important ? "important" : ""]] : [];
    return [...longhands(style), ...asWritten];
  };
  return JSON.stringify(
    JSON.parse(json).map(({ path, text, ours }) => ({
      kept: path.endsWith(".css") ? inSheet(text) : inPage(new DOMParser().parseFromString(text, "text/html")),
      ours: ours.flatMap(asParsed),
    })),
  );
}
