// Fifty built pages under the rendered rules, against a plain loop of axe-core over them; and our memory as pages grow.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { alternate, checker, folderWith, printResults } from "./timing.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const STYLES = `
:root { --ink: #1c2430; --soft: #566070; --page: #fff; --well: #f4f5f7; --accent: #0b5fd0; }
body { margin: 0; font: 16px/1.5 sans-serif; color: var(--ink); background: var(--page); }
nav, .cards { display: flex; flex-wrap: wrap; gap: 16px; padding: 16px; }
a { color: var(--accent); } a:hover { color: var(--ink); } nav a { padding: 8px; }
.card { flex: 1 1 240px; padding: 16px; background: var(--well); } .card p { color: var(--soft); }
button { padding: 12px; border: 0; color: var(--page); background: var(--accent); } button:hover { background: var(--ink); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.faint { color: #aaa; } td { padding: 4px; }
`;

const DARK =
  "@media (prefers-color-scheme: dark) { :root { --ink: #e6e9ee; --soft: #a3acba; --page: #14181f; --well: #1e242e; --accent: #8ab8ff; } }";

/** Some 300 elements. Every tenth page has a defect. */
function page(number) {
  const times = (count, write) => Array.from({ length: count }, (_, index) => write(number * 100 + index)).join("\n");
  return `<!doctype html><html lang="en"><title>Route ${number}</title><link rel="stylesheet" href="site.css">
<nav>${times(12, (id) => `<a href="/route-${id}">Route ${id}</a>`)}</nav>
<main><h1>Route ${number}</h1>${number % 10 === 0 ? '<p class="faint">Times may change</p>' : ""}
<div class="cards">${times(30, (id) => `<section class="card"><h2>Sailing ${id}</h2><p>It leaves from pier ${id % 7}, and <a href="/map-${id}">the map</a> shows where.</p><button>Book ${id}</button></section>`)}</div>
<table>${times(30, (id) => `<tr><td>Fare ${id}</td><td>${id % 40}.00</td><td>Return</td></tr>`)}</table></main>`;
}

/** The pages are a build that git ignores, so what grows with them is the rendering, and not the source. */
function site(count, more = "") {
  const folder = folderWith(`render-${count}-${more.length}`, {
    ".gitignore": "dist\n",
    "src/site.css": STYLES + more,
    "dist/site.css": STYLES + more,
    ...Object.fromEntries(Array.from({ length: count }, (_, index) => [`dist/page-${index}.html`, page(index)])),
  });
  execFileSync("git", ["init", "--quiet"], { cwd: folder });
  return folder;
}
const ours = (name, cwd) => checker(name, cwd, ["--rules", "a11y,screen", "--render", "dist", "--json"]);
const browser = execFileSync("sh", [here("../find-browser.sh")], { encoding: "utf8" }).trim();
const fifty = site(50);
const axe = {
  name: "axe-core alone",
  cwd: `${fifty}/dist`,
  argv: [process.execPath, here("peers/axe-loop.mjs"), browser],
};

printResults(
  "50 rendered pages",
  alternate([axe, ours("Design Check, one theme", fifty), ours("Design Check, two themes", site(50, DARK))], 3),
);
printResults(
  "Memory as pages grow, of the largest process",
  alternate(
    [25, 200].map((count) => ours(`${count} pages`, site(count))),
    1,
  ),
);
