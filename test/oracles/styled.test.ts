// Holds what we make of styled components to the stylesheet that styled-components writes.
import { createRequire } from "node:module";
import fc from "fast-check";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { markupOf } from "../../src/semantic/elements/boxes.ts";
import { analyse } from "../support/analysis.ts";
import { hex, joined, maybe, text } from "../support/generators.ts";
import { runModule } from "../support/modules.ts";
import { numbered, paintCheck, showsWord } from "../support/painting.ts";
import { seeded } from "../support/seeded.ts";

const { ServerStyleSheet } = createRequire(import.meta.url)("styled-components");
const SHEET = "body { color: #111; background: #fff } .dark body { color: #eee } .x { color: #123 }";

const interpolated = (made) => made.map((code) => `\${${code}}`);
const tagged = (tag, made) => made.map((css) => `${tag}\`${css}\``);
const condition = fc.constantFrom("p.$on", "!p.$on", 'p.$tone === "loud"');
const value = fc.oneof(
  hex,
  hex,
  interpolated(fc.constant("INK")),
  interpolated(text`(p) => (${condition} ? "${hex}" : "${hex}")`),
);
const declaration = text`${fc.constantFrom("color", "background")}: ${value};`;
const plain = text`${fc.constantFrom("color", "background")}: ${hex};`;
const statement = (...others) =>
  fc.oneof(
    { weight: 3, arbitrary: declaration },
    text`${fc.constantFrom("&:hover", "&&", "p", "& > p", "&.x", ".dark &", ...others)} { ${declaration} }`,
    interpolated(fc.oneof(fc.constant("shared"), text`(p) => ${condition} && ${tagged("css", plain)}`)),
  );
const body = (...others) => joined(statement(...others), 3, 1, "\n");
const kit = text`import styled, { css } from "styled-components";
const INK = "${hex}";
const shared = ${tagged("css", plain)};
export const Inner = ${tagged("styled.div", body())};
export const Outer = ${tagged("styled(Inner)", body())};
export const Frame = ${tagged("styled.div", body("${Inner}", "&:hover ${Inner}"))};
const Plain = ({ className, children }) => <div className={className}><>{children}</></div>;
export const Wrapped = ${tagged("styled(Plain)", body())};`;
const attributes = text`${maybe(fc.constantFrom("$on", "$on={false}"))} ${maybe(fc.constantFrom('$tone="loud"', '$tone="calm"'))} ${maybe(fc.constant('className="x"'))}`;
const { tag } = fc.letrec((tie) => ({
  tag: fc
    .tuple(
      fc.constantFrom("Inner", "Outer", "Frame", "Wrapped"),
      attributes,
      fc.oneof({ maxDepth: 1 }, fc.constantFrom("WORD", "<p>WORD</p>"), tie("tag")),
    )
    .map(([name, given, inside]) => `<${name} ${given}>${inside}</${name}>`),
}));
const page = text`import "./app.css";
import { Frame, Inner, Outer, Wrapped } from "./kit";
export default function Page() { return <html><body>${joined(tag, 4, 1, "")}</body></html>; }`.map(numbered);

it("a colour that is certain is the one that styled-components comes to", async () => {
  const { expectAsPainted, certainShare } = await paintCheck();
  await fc.assert(
    fc.asyncProperty(kit, page, async (kitText, pageText) => {
      const files = { "kit.jsx": kitText, "page.jsx": pageText, "app.css": SHEET, "package.json": "{}" };
      const { boxes } = markupOf(await analyse(files)).find(({ scope }) => scope.file.path === "page.jsx");
      const Page = runModule("./page", (path) => files[`${path.slice(2)}.jsx`], { "./app.css": {} }).default;
      const written = new ServerStyleSheet();
      const html = renderToStaticMarkup(written.collectStyles(createElement(Page)));
      await expectAsPainted(boxes.filter(showsWord), SHEET + written.instance.toString(), html);
    }),
    seeded(100),
  );
  expect(certainShare()).toBeGreaterThan(0.4);
});
