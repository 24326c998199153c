// Holds what is reported as dropped to what Chromium drops.
import { expect, it, onTestFinished } from "vitest";
import { judge } from "../support/checking.ts";
import { launchChromium } from "../support/chromium.ts";

const listed = (text) => text.trim().split(/\s*\n\s*| {2,}/);

const DECLARATIONS = listed(`
  margin: var(--gap 0)   margin: var(--gap) 0   color: var(--ink / 50%)   color: var(--ink: red)   color: var()
  top: var(--space-1.5)   top: var(--space-1\\.5, 0)   color: var(--ink,)   color: vra(--ink)   color: varr(--ink)
  width: calc(100% - auto)   width: min(100%, max-content)   width: calc(100% - --gap)   width: calc(100% - (--gap))
  width: calc(10px * 2px)   width: calc(10px * 2px / 1px)   width: calc(2 * 3)   width: calc(1s + 2px)   width: calc()
  width: calc(1fr - 2px)   width: calc(100% x 2)   width: calc(100% / / 2)   width: calc(100% - 2xp)   width: calc(1px, 2px)
  width: clamp(1px, 2px)   width: clamp(1px, 2vw + 1rem, 3px)   width: calc (100% - 1px)   width: calc(100% - 0)
  width: calc((100% - 2 * 1rem) / 3)   width: calc(infinity * 1px)   width: calc(pi * 1em)   width: max(1px, 5cqi, 2dvh)
  width: calc(round(10.5px, 1px) + 1%)   top: calc(anchor(top) + 2px)   width: calc(sin(45deg) * 10px)
  line-height: calc(1.25 / 0.875)   line-height: calc(1em + 2px)   z-index: calc(1 + 2)   z-index: calc(1px + 2px)
  opacity: calc(50% + 10%)   border-width: calc(10% * 2)   rotate: calc(1turn / 3)   rotate: calc(90 * 2)
  color: hsl(calc(10 + 20) calc(50% * 1.2) 50%)   transition-delay: calc(1s * 2 - 5ms)   scale: calc(10px / 5px)
  background: conic-gradient(at calc(50% - 1px) 0, red calc(10% + 5deg), blue)   aspect-ratio: calc(4 * 4) / 9
  grid-template-columns: repeat(calc(1 + 2), minmax(0, 1fr))   grid-template-columns: repeat(auto-fit, 1fr)
  grid-template-columns: repeat(auto-fit, minmax(auto, 1fr))   grid-template-columns: repeat(auto-fill, [a] 10em [b] 5%)
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr))
  grid-template-areas: "a b" "c"   grid-template-areas: "a b" "b a"   grid-template-areas: "a a ." "a a ..."
  grid-template-areas: "a . a"   grid-template-areas: "a.b" "c c c"   grid-template: "a b" 1fr "c" 1fr / 1fr 1fr
  grid-row: 0 / 2   grid-row: -1 / 2   grid-column: span 0   gap: -4px   margin: -4px   border: -1px solid red
  line-height: -1   flex: -1   flex: 0 0 auto   transition-duration: -1s   transition-delay: -1s   order: -1
  text-shadow: 0 0 1px 2px red   text-shadow: red 0 -1px, 0 0 2px   box-shadow: none, 0 0 1px red   box-shadow: 0 0 -1px red
  box-shadow: inset 0 -1px 2px -3px red, 0 0 #0000   transition: none, opacity 1s   transition: opacity color 1s
  transition: opacity 1s cubic-bezier(0.2, 0, 1)   transition: opacity 1s,
  font-family: Source Sans 3, serif   font-family: "Source Sans 3", Source Serif, serif   font-family: Arial,
  font-family: -apple-system, "Segoe UI" Roboto   font-family: -apple-system, "Segoe UI", Roboto
  border: 1px solid ccc   color: rgab(0, 0, 0, 0.1)   grid-template-columns: repeta(2, 1fr)`);

const SELECTORS = listed(`
  .a >   > .a   .a > > .b   .a + ~ .b   .a > .b + .c   .a:not()   .a:not   .a:not(.b)   li:nth-child()   li:nth-child(2n + 1)
  .a:has(> .b)   #2nd   #a2   [href="#1"]   [data-a="> >"]   .a\\>   .a::before:hover   :is(h1, )   :where(h1, h2, )
  .col-*   a:not(.v-*)   .a>*   [href]a   .a:not(.b)p   [href] a`);

const QUERIES = listed(`
  (width <= 768)   (width <= 768px)   (400px <= width < 50em)   (400 <= width)   (width = 400px)   width > 768px
  (width => 400px)   (width: >= 400px)   (max-width > 400px)   (max-width= 400px)   (prefers-color-scheme = dark)
  (max-width: 840p)   (max-width: 50%)   (max-width: 60ch)   (min-width: 0)   (max width: 820px)   (max-width:)   (max-width)
  (max-width: 840px;)   (max-width: calc(50em - 1px))   (hover)   (hover: noen)   (any-pointer: corse)   (min-aspect-ratio: 16/9)
  (prefers-color-scheme: "dark")   screen && (max-width: 1px)   (max-width: 1px) and   only (max-width: 1px)
  (max-width: 1px) and screen   screen and print   screen or (hover)   screen and (hover) or (pointer)   only screen and (hover)
  (hover) and (pointer) or (color)   ((hover) and (pointer)) or (color)   (hover) and not (pointer)   (hover) and (not (pointer))
  screen and not (hover)   not (hover)   not all and (hover)   ((hover) (pointer))   (min-resolution: 2dppx)`);

/** A query that holds for neither itself nor its negation is unknown, and so never matches. */
const KINDS = {
  declaration: [DECLARATIONS, (text) => `.a { ${text}; }`, (text) => CSS.supports(`(${text})`)],
  selector: [
    SELECTORS,
    (text) => `${text} { top: 0; }`,
    (text) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`${text} { top: 0; }`);
      return sheet.cssRules.length === 1;
    },
  ],
  query: [
    QUERIES,
    (text) => `@media ${text} { .a { top: 0; } }`,
    (text) => {
      const { media, matches } = matchMedia(text);
      const condition = text.replace(/^(only |not )?(screen|all) and /, "");
      return media !== "not all" && (matches || matchMedia(`(${condition}) or (not (${condition}))`).matches);
    },
  ],
};

it.each(Object.keys(KINDS))("blocks each %s that Chromium drops, and no other", async (kind) => {
  const [texts, sheetOf, isKept] = KINDS[kind];
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const kept = await Promise.all(texts.map((text) => page.evaluate(isKept, text)));
  // Chromium takes an unknown function around a variable until it has substituted that.
  const dropped = texts.filter((text, at) => !kept[at] || /v(ra|arr)\(/.test(text));
  const { findings } = await judge(Object.fromEntries(texts.map((text, at) => [`${at}.css`, sheetOf(text)])));
  const blocked = findings.filter(({ rule, blocking }) => blocking && /^styles:(dropped|invalid)/.test(rule));
  const paths = new Set(blocked.map(({ path }) => path));
  expect(texts.filter((_, at) => paths.has(`${at}.css`))).toEqual(dropped);
  expect(dropped.length).toBeLessThan(texts.length * 0.75);
});
