// Holds the elements that we take Vue and Svelte components to render, and their scoped styles, to the real compilers'.
import { compileScript, compileStyle, parse } from "@vue/compiler-sfc";
import fc from "fast-check";
import * as svelteCompiler from "svelte/compiler";
import * as svelteInternals from "svelte/internal/server";
import * as svelteServer from "svelte/server";
import { expect, it } from "vitest";
import { createSSRApp } from "vue";
import { renderToString } from "vue/server-renderer";
import { markupOf } from "../../src/semantic/elements/boxes.ts";
import { placementsOf } from "../../src/semantic/elements/placements.ts";
import { analyse } from "../support/analysis.ts";
import { hex, joined, maybe, text } from "../support/generators.ts";
import { runModule } from "../support/modules.ts";
import { numbered, paintCheck, showsWord } from "../support/painting.ts";
import { seeded } from "../support/seeded.ts";

const declarations = joined(text`${fc.constantFrom("color", "background")}: ${hex}`, 2, 1, "; ");
const name = fc.constantFrom("x", "y", "z");
const compound = fc.oneof(text`.${name}`, fc.constantFrom("p", "div", ".x.y", ".x:hover", ".w"));
const plain = fc.oneof(compound, compound, text`${compound}${fc.constantFrom(" ", " > ")}${compound}`);
const rules = (selector) => joined(text`${selector} { ${declarations} }`, 3);
const sheet = text`body { color: #111; background: #fff } .dark body { color: #eee } ${rules(plain)}`;
const condition = fc.constantFrom("on", "!on", "tone === 'loud'", "tone !== 'calm'");
const given = text`${maybe(text`class="${joined(name, 2, 1)}"`)} ${maybe(fc.constantFrom('tone="calm"', 'tone="loud"'))} ${maybe(fc.constant("on"))}`;

const vue = {
  classes: text`${maybe(text`class="${joined(name, 2, 1)}"`)} ${maybe(
    fc.oneof(
      text`:class="{ ${name}: ${condition} }"`,
      text`:class="[${condition} ? '${name}' : '${name}']"`,
      text`:style="{ color: ${condition} ? '${hex}' : '${hex}' }"`,
    ),
  )}`,
  style: text`<style scoped>${rules(fc.oneof(plain, plain, text`.dark ${compound}`, text`${compound} :deep(${compound})`, text`:deep(${compound})`, text`${compound}:deep(${compound})`, text`:slotted(${compound})`, text`:global(${compound})`))}</style>`,
  part: (imports, markup, style) =>
    `<script setup>${imports}\ndefineProps({ on: Boolean, tone: { type: String, default: "calm" } });</script>\n<template>${markup}</template>\n${style}`,
  content: "<slot />",
  forCaller: (classes) => classes,
  async render(files) {
    const styles = [];
    const Page = runModule(
      "./Page.vue",
      (path) => {
        const id = `data-v-${path.replace(/\W/g, "").toLowerCase()}`;
        const { descriptor } = parse(files[path.slice(2)], { filename: path });
        const { content } = compileScript(descriptor, {
          id,
          inlineTemplate: true,
          genDefaultAs: "made",
          templateOptions: { ssr: true },
        });
        const css = descriptor.styles.map(
          ({ content: source, scoped }) => compileStyle({ source, scoped, id, filename: path }).code,
        );
        return `${content}\nrequire("styles").push(${JSON.stringify(css.join(""))});\nexport default { ...made, __scopeId: "${id}" };`;
      },
      { styles },
    ).default;
    return { html: await renderToString(createSSRApp(Page)), styles };
  },
};

const svelte = {
  classes: text`class="${joined(name, 2)} ${maybe(text`{${condition} ? '${name}' : '${name}'}`)}" ${maybe(
    fc.oneof(text`class:w={${condition}}`, text`style:color="${hex}"`),
  )}`,
  style: text`<style>${rules(fc.oneof(plain, plain, text`:global(.dark) ${compound}`, text`${compound} :global(${compound})`, text`:global(${compound})`))}</style>`,
  part: (imports, markup, style) =>
    `<script>${imports}\nlet { on, tone = "calm", class: given = "", children } = $props();</script>\n${markup}\n${style}`,
  content: "{@render children?.()}",
  forCaller: (classes) => classes.replace('class="', 'class="{given} '),
  async render(files) {
    const styles = [];
    const Page = runModule(
      "./Page.svelte",
      (path) => {
        const { js, css } = svelteCompiler.compile(files[path.slice(2)], { filename: path, generate: "server" });
        // Svelte also deletes a rule that selects nothing in its own file.
        fc.pre(!css?.code.includes("(unused)"));
        return `${js.code}\nrequire("styles").push(${JSON.stringify(css?.code ?? "")});`;
      },
      { styles, "svelte/internal/server": svelteInternals },
    ).default;
    return { html: svelteServer.render(Page).body, styles };
  },
};

function appIn(extension, { classes, style, part, content, forCaller }) {
  const importsOf = (...names) => names.map((each) => `import ${each} from "./${each}.${extension}";`).join(" ");
  const root = classes.map(forCaller);
  const inner = fc.oneof(
    text`<div ${root}>${fc.constant(content)}</div>`,
    text`<div ${root}><div ${classes}>${fc.constant(content)}</div></div>`,
  );
  const outer = fc.oneof(
    text`<Inner ${given.map(forCaller)}>${fc.constant(content)}</Inner>`.filter(
      (markup) => extension === "vue" || markup.includes("{given}"),
    ),
    text`<div ${root}><Inner ${given}><div ${classes}>${fc.constant(content)}</div></Inner></div>`,
  );
  const { tag } = fc.letrec((tie) => ({
    tag: fc
      .tuple(
        fc.constantFrom("Inner", "Outer"),
        given,
        fc.oneof({ maxDepth: 1 }, text`<p class="${joined(name, 2)}">WORD</p>`, fc.constant("WORD"), tie("tag")),
      )
      .map(([kind, attributes, inside]) => `<${kind} ${attributes}>${inside}</${kind}>`),
  }));
  const file = (imports, markup) => fc.tuple(markup, style).map((made) => part(imports, ...made));
  return fc.record({
    "app.css": sheet,
    [`Inner.${extension}`]: file("", inner),
    [`Outer.${extension}`]: file(importsOf("Inner"), outer),
    [`Page.${extension}`]: file(
      importsOf("Inner", "Outer"),
      text`<div class="${joined(name, 2)}">${joined(tag, 3, 1, "")}</div>`.map(numbered),
    ),
  });
}

it.each([
  ["vue", vue],
  ["svelte", svelte],
])("a colour that is certain is the one that a .%s file's compiler comes to", async (extension, framework) => {
  const { expectAsPainted, certainShare } = await paintCheck();
  await fc.assert(
    fc.asyncProperty(appIn(extension, framework), async (files) => {
      const analysis = await analyse({
        ...files,
        "package.json": "{}",
        "index.html":
          '<!doctype html><html><body><div id="app"></div><script type="module" src="main.js"></script></body></html>',
        "main.js": `import "./app.css";\nimport Page from "./Page.${extension}";\ncreateApp(Page).mount("#app");`,
      });
      const { boxes } = markupOf(analysis).find(({ scope }) => scope.file.path === `Page.${extension}`);
      const { html, styles } = await framework.render(files);
      const placed = boxes.filter(showsWord).flatMap((box) => [box, ...placementsOf(box)]);
      await expectAsPainted(placed, [files["app.css"], ...styles].join("\n"), `<div id="app">${html}</div>`);
    }),
    seeded(100),
  );
  expect(certainShare()).toBeGreaterThan(0.5);
});
