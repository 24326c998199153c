import { expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { findingsOf } from "../support/verdicts.ts";

const app = (script) => ({
  "package.json": '{ "dependencies": { "tailwindcss": "^4.1.0" } }',
  "index.html": '<!doctype html><html><body><script type="module" src="./main.js"></script></body></html>',
  "app.css": '@import "tailwindcss"; body { color: #111; background: #fff; }',
  "main.js": `import "./app.css";\n${script}`,
});

it.each([
  ["a string", `box.innerHTML = '<p class="itms-center">Hi</p>';`],
  ["escaped quotes", String.raw`box.outerHTML = "<p class=\"itms-center\">Hi</p>";`],
  ["an insertion", 'box.insertAdjacentHTML("beforeend", `<p class="itms-center ${tone}">Hi</p>`);'],
  ["a sum", `box.innerHTML = '<p id="' + id + '" class="itms-center ' + tone + '">' + name + "</p>";`],
  [
    "a variable that grows",
    'let all = ""; for (const a of b) all += `<p class="itms-center">${a}</p>`; box.innerHTML = all;',
  ],
  ["a list", 'const rows = []; rows.push(`<p class="itms-center">a</p>`); box.innerHTML = rows.join("");'],
  ["a mapping", 'box.innerHTML = `<ul>${all.map((a) => `<li class="itms-center">${a}</li>`).join("")}</ul>`;'],
  ["a function", 'function row() { return `<p class="itms-center">a</p>`; } box.innerHTML = open ? row() : "";'],
  ["two uses", 'const row = `<p class="itms-center">a</p>`; one.innerHTML = row; two.innerHTML = row;'],
])("reads the markup that a script inserts by %s", async (_name, script) => {
  const found = findingsOf(await judge(app(script)), "styles:dead-class");
  expect(found).toMatchObject([{ line: 2, column: script.indexOf("itms-center") + 1, blocking: true }]);
});

it.each([
  ["a string that goes elsewhere", 'send(`<p class="itms-center">a</p>`);'],
  ["a shadow tree by another name", 'root = host.attachShadow({}); root.innerHTML = `<p class="itms-center">a</p>`;'],
  ["a shadow tree", 'this.shadowRoot.innerHTML = `<p class="itms-center">a</p>`;'],
  [
    "markup with a stylesheet of its own",
    'box.innerHTML = `<link rel="stylesheet" href="x"><p class="itms-center">a</p>`;',
  ],
])("leaves %s alone", async (_name, script) => {
  expect(findingsOf(await judge(app(script)), "styles:dead-class")).toEqual([]);
});

it.each([
  ["${user.name}", 1],
  ["${escapeHtml(name)}", 1],
  ["${rowsHtml}", 0],
  ['${all.map((a) => `<b class="text-white">${a}</b>`).join("")}', 0],
])("takes %s for words %i times", async (content, count) => {
  const report = await judge(
    app(`box.innerHTML = \`<div class="text-black"><p class="bg-black">${content}</p></div>\`;`),
  );
  expect(findingsOf(report, "a11y:declared-contrast").filter(({ blocking }) => blocking)).toHaveLength(count);
});

it("knows a variable that the markup in a page's own script sets", async () => {
  const page = `<!doctype html><style>p { color: var(--tone); }</style>
<script>box.innerHTML = \`<p style="--tone:\${tone}">a</p>\`;</script>`;
  expect(findingsOf(await judge({ "index.html": page }), "tokens:undefined-variable")).toEqual([]);
});
