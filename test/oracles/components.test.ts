// Holds the elements that we take components to render to those that React renders, with the real class helpers.

import fc from "fast-check";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it, vi } from "vitest";
import { markupOf } from "../../src/semantic/elements/boxes.ts";
import { analyse } from "../support/analysis.ts";
import { buildTailwind } from "../support/compilers.ts";
import { joined, maybe, text } from "../support/generators.ts";
import { runModule } from "../support/modules.ts";
import { numbered, paintCheck, showsWord } from "../support/painting.ts";
import { seeded } from "../support/seeded.ts";

const COLORS = { ash: "#555555", fog: "#dddddd", moss: "#228833", rust: "#bb4411", sea: "#1155cc" };
const SHEET = `@import "tailwindcss";
@custom-variant dark (&:is(.dark *));
@theme { ${Object.entries(COLORS)
  .map(([name, value]) => `--color-${name}: ${value};`)
  .join(" ")} }
body { color: #111; background: #fff } .dark body { color: #eee; background: #000 }`;

const utility = text`${maybe(fc.constantFrom("dark:", "hover:", "dark:hover:", "*:"))}${fc.constantFrom("bg-", "text-")}${fc.constantFrom(...Object.keys(COLORS))}`;
const classes = text`"${joined(utility, 3, 1)}"`;
const tone = fc.constantFrom('"calm"', '"loud"');
const condition = fc.constantFrom(
  "on",
  "!on",
  'tone === "loud"',
  'tone !== "calm"',
  'on && tone === "calm"',
  'on || tone === "loud"',
  "title",
  "size === 2",
);
const call = fc.oneof(fc.constant("look()"), text`look({ tone: ${tone} })`, text`look({ tone: ${tone}, on: true })`);
const part = fc.oneof(
  classes,
  call,
  fc.constantFrom("look({ tone })", "look({ tone, on })", "SHARED", "TONES[tone]"),
  text`${condition} && ${classes}`.map((each) => each.replace(/^(.*) && (".*")$/, "($1) && $2")),
  text`${condition} ? ${classes} : ${classes}`,
  text`{ ${classes}: ${condition} }`,
);
const parts = joined(part, 3, 1, ", ");
const ownClasses = fc.oneof(
  text`cn(${parts}, className)`,
  text`cn(className, ${parts})`,
  text`clsx(${parts}, className)`,
  fc.constantFrom("cn(look({ tone, className }))", "look({ tone, on, className })", "className"),
  text`className ?? ${classes}`,
  text`${classes} + " " + className`,
);
const attributes = fc
  .tuple(
    maybe(
      fc.oneof(
        text`className=${classes}`,
        text`className={${call}}`,
        text`className={cn(${call}, ${classes})}`,
        fc.constant("className={SHARED}"),
      ),
    ),
    maybe(text`tone=${tone}`),
    maybe(fc.constantFrom("on", "on={false}", "on={true}", 'title=""', "size={2}", "size={0}", "on={undefined}")),
  )
  .map((all) => all.join(" "));
const defaults = fc.constantFrom("tone, on", 'tone = "calm", on', 'tone = "loud", on = true');
const markupOver = (tag) =>
  fc.oneof(
    text`<${tag} className={${ownClasses}} {...rest}>{children}</${tag}>`,
    text`<${tag} {...rest} className={${ownClasses}}>{children}</${tag}>`,
    text`<div className={cn(${parts})}><${tag} className={${ownClasses}}>{children}</${tag}></div>`,
    text`<${tag} className={${ownClasses}}><div className={cn(${parts})}>{children}</div></${tag}>`,
    text`<${tag} tone=${tone} className={${ownClasses}} {...rest}>{children}</${tag}>`,
    text`<${tag} tone={tone} on={on} className={${ownClasses}}>{children}</${tag}>`,
  );
const bare = fc.oneof(
  text`<div className=${classes} {...props} />`,
  text`<div {...props} className={cn(${classes}, props.className)} />`,
  text`<div className={cn(${classes}, props.className)} {...props} />`,
  text`<Inner tone=${tone} {...props} />`,
  text`<Inner {...props} tone=${tone} />`,
  text`<div className=${classes}><><Inner {...props} /></></div>`,
  text`<div className={props.className} style={{ color: "#010203", ...props.style }}>{props.children}</div>`,
);
const kit = text`import { cva } from "class-variance-authority";
import { clsx } from "clsx";
import { cn } from "./cn";
export const SHARED = ${classes.filter((list) => !list.includes("*"))};
const TONES = { calm: ${classes}, loud: ${classes} };
export const look = cva(${classes}, {
  variants: { tone: { calm: ${classes}, loud: ${classes} }, on: { true: ${classes} } },
  ${maybe(text`compoundVariants: [{ tone: ${tone}, on: true, class: ${classes} }],`)}
  ${maybe(text`defaultVariants: { tone: ${tone} },`)}
});
export function Inner({ ${defaults}, title, size, className, children, ...rest }) { return ${markupOver(fc.constant("div"))}; }
export function Outer({ ${defaults}, title, size, className, children, ...rest }) { return ${markupOver(fc.constant("Inner"))}; }
export const Bare = (props) => ${bare};`;
const { tag } = fc.letrec((tie) => ({
  tag: fc
    .tuple(
      fc.constantFrom("Inner", "Outer", "Bare"),
      attributes,
      fc.oneof({ maxDepth: 1 }, fc.constantFrom("WORD", "<p>WORD</p>"), tie("tag")),
    )
    .map(([name, given, inside]) => `<${name} ${given}>${inside}</${name}>`),
}));
const page = text`import "./app.css";
import { cn } from "./cn";
import { Bare, Inner, look, Outer, SHARED } from "./kit";
export default function Page() { return <html><body>${joined(tag, 4, 1, "")}</body></html>; }`.map(numbered);

const CN = `import { clsx } from "clsx";
import { twMerge } from "tailwind-merge";
export const cn = (...inputs) => twMerge(clsx(inputs));`;

it("a colour that is certain is the one that React, cva and tailwind-merge come to", async () => {
  // React warns of the props that these components hand on to a `div`.
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { expectAsPainted, certainShare } = await paintCheck();
  await fc.assert(
    fc.asyncProperty(kit, page, async (kitText, pageText) => {
      const files = { "cn.tsx": CN, "kit.tsx": kitText, "page.tsx": pageText, "app.css": SHEET };
      const dependencies = { tailwindcss: "^4.1.0", react: "^19.0.0" };
      const analysis = await analyse({ ...files, "package.json": JSON.stringify({ dependencies }) });
      const { boxes } = markupOf(analysis).find(({ scope }) => scope.file.path === "page.tsx");
      const html = renderToStaticMarkup(
        createElement(runModule("./page", (path) => files[`${path.slice(2)}.tsx`], { "./app.css": {} }).default),
      );
      const names = [...html.matchAll(/class="([^"]*)"/g)].flatMap(([, list]) => list.split(" "));
      await expectAsPainted(boxes.filter(showsWord), await buildTailwind(SHEET, names), html);
    }),
    seeded(100),
  );
  expect(certainShare()).toBeGreaterThan(0.5);
});
