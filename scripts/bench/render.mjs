// Fifty pages under the rendered rules, against a plain loop of axe-core over them; and our memory as pages grow.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { alternate, checker, folderWith, printResults } from "./timing.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const STYLES = `
:root { --ink: #1c2430; --soft: #566070; --page: #fff; --well: #f4f5f7; --accent: #0b5fd0; }
@media (prefers-color-scheme: dark) { :root { --ink: #e6e9ee; --soft: #a3acba; --page: #14181f; --well: #1e242e; --accent: #8ab8ff; } }
body { margin: 0; font: 16px/1.5 sans-serif; color: var(--ink); background: var(--page); }
nav, .cards { display: flex; flex-wrap: wrap; gap: 16px; padding: 16px; }
a { color: var(--accent); } a:hover { color: var(--ink); } nav a { padding: 8px; }
.card { flex: 1 1 240px; padding: 16px; background: var(--well); } .card p { color: var(--soft); }
button { padding: 12px; border: 0; color: var(--page); background: var(--accent); } button:hover { background: var(--ink); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.faint { color: #aaa; } td { padding: 4px; }
`;

/** Some 300 elements. Every tenth page has a defect. */
function page(number) {
  const times = (count, write) => Array.from({ length: count }, (_, index) => write(number * 100 + index)).join("\n");
  return `<!doctype html><html lang="en"><title>Route ${number}</title><link rel="stylesheet" href="site.css">
<nav>${times(12, (id) => `<a href="/route-${id}">Route ${id}</a>`)}</nav>
<main><h1>Route ${number}</h1>${number % 10 === 0 ? '<p class="faint">Times may change</p>' : ""}
<div class="cards">${times(30, (id) => `<section class="card"><h2>Sailing ${id}</h2><p>It leaves from pier ${id % 7}, and <a href="/map-${id}">the map</a> shows where.</p><button>Book ${id}</button></section>`)}</div>
<table>${times(30, (id) => `<tr><td>Fare ${id}</td><td>${id % 40}.00</td><td>Return</td></tr>`)}</table></main>`;
}

const site = (count) =>
  folderWith(`render-${count}`, {
    "site.css": STYLES,
    ...Object.fromEntries(Array.from({ length: count }, (_, index) => [`page-${index}.html`, page(index)])),
  });
const ours = (count) =>
  checker(`Design Check, ${count} pages`, site(count), ["--rules", "a11y", "--render", ".", "--json"]);
const browser = execFileSync("sh", [here("../find-browser.sh")], { encoding: "utf8" }).trim();
const axe = {
  name: "axe-core, 50 pages",
  cwd: site(50),
  argv: [process.execPath, here("peers/axe-loop.mjs"), browser],
};

printResults("Rendered pages", alternate([ours(50), axe], 3));
printResults("Memory as pages grow, of the largest process", alternate([ours(25), ours(200)], 1));
