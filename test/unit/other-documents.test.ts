import { describe, expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { component, themedApp, verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");

describe("rules for another document", () => {
  const view = { "views/fare.html.erb": '<div style="background: #111111"><p>Fares</p></div>' };
  const layout = (style) => `<!DOCTYPE html><html><head><style>${style}</style></head><body><%= yield %></body></html>`;

  it("are a layout's, where there are several", async () => {
    const files = { ...view, "layouts/mail.html.erb": layout("p { color: #222222; }") };
    expect(await contrast(files)).toEqual(["blocks"]);
    expect(await contrast({ ...files, "layouts/app.html.erb": layout("") })).toEqual([]);
    const app = layout("p { color: #222222; }").replace("<style>", '<%= stylesheet_link_tag "app" %><style>');
    expect(await contrast({ ...view, "layouts/mail.html.erb": layout(""), "layouts/app.html.erb": app })).toEqual([
      "blocks",
    ]);
  });

  it("are those of a vendored sheet that nothing names", async () => {
    const files = {
      "views/fare.html.erb": '<div class="card"><p style="color: #eeeeee">Fares</p></div>',
      "public/vendor/kit.css": ".card { background: #ffffff; }",
    };
    expect(await contrast(files)).toEqual([]);
    const named = await contrast({ ...files, "app.css": '@import "public/vendor/kit.css";' });
    expect(named).toEqual(["blocks"]);
  });

  it("are those in the markup that a script prints", async () => {
    const files = (own) => ({
      ...component('<p style={{ background: "#111111" }}>Fares</p>'),
      "report.ts": `export const page = html\`<style>p { color: #222222; }</style>${own}\`;`,
    });
    expect(await contrast(files(""))).toEqual([]);
    expect(await contrast(files('<p style="background: #111111">Fares</p>'))).toEqual(["blocks"]);
  });

  it("are a mail's", async () => {
    const files = (from) => ({
      ...component('<p style={{ color: "#eeeeee", background: "#111111" }}>Fares</p>'),
      "Mail.tsx": `import { Head } from "${from}";\nexport const Mail = () => <Head><style>{"p { background: white !important; }"}</style></Head>;`,
    });
    expect([await contrast(files("@react-email/components")), await contrast(files("harbour-kit"))]).toEqual([
      [],
      ["blocks"],
    ]);
  });
});

it.each([
  ["<%= @user.name %>", []],
  ['<%= render "styles" %>', ["blocks"]],
])("a page that links nothing and has %s gives %j for a token's value", async (tag, expected) => {
  const page = `<html><head><style>a { color: #0b5fd0; fill: var(--color-brand); }</style></head><body><p>Dear ${tag}</p></body></html>`;
  const files = {
    "a.css": ":root { --color-brand: #0b5fd0; }\n.a { color: var(--color-brand); }",
    "mail.html.erb": page,
  };
  expect((await verdictsOf("tokens:raw-value")(files)).filter((each) => each === "blocks")).toEqual(expected);
});

it.each([
  ["", []],
  ["{% block styles %}{% endblock %}", ["blocks"]],
])("a template with styles of its own and %j in its head gives %j on the app's ground", async (tag, expected) => {
  const page = `{% block mail %}<html><head>${tag}<style>p { color: #222; }</style></head><body><p>Fares</p></body></html>{% endblock %}`;
  expect(await contrast({ "app.css": "body { background: #111; }", "mail.html.twig": page })).toEqual(expected);
});

it("one page's text colour is not put on another page's ground", async () => {
  const files = (share) => ({
    "app.css": "body { background: #fff; }\n.panel { background: #101010; }",
    "share.css": `${share}\n.note { color: #444444; }`,
    ...component('<div className="panel"><p className="note">Fares</p></div>'),
  });
  expect([await contrast(files("")), await contrast(files("body { background: #fafafa; }"))]).toEqual([["blocks"], []]);
});

it.each([
  ['import "widget/theme.css";', ["blocks"]],
  ["", []],
])("a dependency's own stylesheet has tokens for an app with %j: %j", async (line, expected) => {
  const files = {
    "package.json": '{ "workspaces": ["packages/*"] }',
    "packages/widget/package.json": '{ "name": "widget" }',
    "packages/widget/theme.css": ":root { --color-brand: #0b5fd0; }\n.a { color: var(--color-brand); }",
    "packages/widget/main.ts": 'import "./theme.css";',
    "packages/app/package.json": '{ "name": "app", "dependencies": { "widget": "*" } }',
    "packages/app/Fare.tsx": `${line}\nexport const Fare = () => <p style={{ borderColor: "#0b5fd0" }} />;`,
  };
  expect(await verdictsOf("tokens:raw-value")(files)).toEqual(expected);
});

it("a static page's stylesheet does not reach a server's views", async () => {
  const files = {
    "site/styles.css": "a { color: #9b3659; }",
    "views/list.html.erb": '<div style="background: #772948"><a href="/">Fares</a></div>',
  };
  const page = '<html><head><link rel="stylesheet" href="styles.css"></head><body><p>Fares</p></body></html>';
  expect([await contrast(files), await contrast({ ...files, "site/index.html": page })]).toEqual([["blocks"], []]);
});

it.each([
  ["fare.blade.php", "", []],
  ["fare.component.html", "", []],
  ["fare.html", "<!doctype html><body>", ["blocks"]],
])(
  "in %s a component that closes itself holds what follows only if a browser reads it",
  async (path, head, expected) => {
    const markup =
      '<div style="background: #fff; color: #111"><x-icon style="color: #eee" /><p style="background: #fff; color: inherit">Fare</p></div>';
    expect(await contrast({ [path]: head + markup })).toEqual(expected);
  },
);

it("a printout with its own styles is not sure to get the app's by a script that cannot be followed", async () => {
  const files = (rows) => ({
    "package.json": "{}",
    "app.css": "body { background: #0f0f0f; color: #eee }",
    "print.blade.php": `<!doctype html><html><head><style>td { color: #18181b }</style><script src="{{ $charts }}"></script></head>
      <body><table>${"<tr><td>Fare</td></tr>".repeat(rows)}</table></body></html>`,
  });
  expect(await contrast(files(30))).not.toContain("blocks");
  expect(await contrast(files(1))).toEqual(["blocks"]);
});

it("a mail that Vue or Svelte writes has a theme of its own", async () => {
  const dead = verdictsOf("styles:dead-class");
  const files = (from) => ({
    ...themedApp(),
    "Mail.vue": `<script setup>import { Text } from "${from}"; import Foot from "./Foot.vue";</script>
<template><Text class="bg-sea-500">Fares</Text><Foot /></template>`,
    "Foot.vue": '<template><p class="bg-foam-500">Fares</p></template>',
  });
  expect(await dead(files("@vue-email/components"))).toEqual([]);
  const page =
    '<script setup>import { render } from "@vue-email/render";</script><template><p class="bg-sea-500" /></template>';
  expect(await dead({ ...themedApp(), "Page.vue": page })).toEqual(["blocks"]);
  expect(await dead(files("harbour-kit"))).toEqual(["blocks", "blocks"]);
});

describe("a template whose name does not show its language", () => {
  const FAINT = '<p style="color: #ccc; background: #fff">{{ .Fare }} fare</p>';

  it.each(["fare.tmpl", "fare.html.gotmpl"])("is read as HTML in %s", async (path) => {
    expect(await contrast({ [path]: FAINT })).toEqual(["blocks"]);
  });

  it.each([FAINT.replaceAll('"', "'"), "<style>p { color: #ccc; background: #fff }</style><p>Fare</p>"])(
    "is read where its styles are %s",
    async (text) => expect(await contrast({ "fare.tmpl": text })).toEqual(["blocks"]),
  );

  it("is skipped where a build has packed it", async () => {
    const packed = '<p style="color:#ccc;background:#fff;margin:0;padding:0">{{.Fare}}</p>'.repeat(60);
    expect(await contrast({ "mail.tmpl": packed, "a.css": "a { top: 0 }" })).toEqual([]);
  });

  it.each([
    ["fare.templ", `templ Fare() {\n${FAINT}\n}`, 1],
    ["fare.ex", 'def fare(assigns), do: ~H"<.link class={@look}>Fare</.link>"', 1],
    ["fare.md.tmpl", FAINT, 1],
    ["fare.tpl", FAINT, 1],
    ["fare.ex", "def fare(miles), do: miles < 4", 0],
    ["fare.yaml.tmpl", "fare: {{ .Fare }}", 0],
  ])("is listed as not read if it holds markup: %s", async (path, text, count) => {
    const { unjudgeable } = await judge({ [path]: text, "a.css": "a { top: 0 }" });
    expect(unjudgeable.filter(({ rule }) => rule === "design-check:not-read")).toHaveLength(count);
  });
});
