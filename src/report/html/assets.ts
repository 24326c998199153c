export const STYLE = `
:root { color-scheme: light dark;
  --ink: light-dark(#1c2430, #e6e9ee); --soft: light-dark(#566070, #a3acba); --link: light-dark(#0a55bd, #8fbcff);
  --page: light-dark(#fff, #14181f); --well: light-dark(#f4f5f7, #1e242e); --line: light-dark(#d9dde3, #333c49);
  --bad: light-dark(#b3261e, #ff8f87); --warn: light-dark(#8a5a00, #f0c060); --good: light-dark(#1b6e3a, #7fd6a0);
  --marker: #d4006a; --on-marker: #fff;
  --space-1: .25rem; --space-2: .5rem; --space-3: .75rem; --space-4: 1rem; --space-6: 1.5rem; --space-10: 2.5rem;
  --radius-1: .25rem; --radius-2: .5rem;
  --text-xs: .75rem; --text-sm: .875rem; --text-md: 1rem; --text-lg: 1.25rem; --text-xl: 1.5rem; }
body { margin: 0 auto; max-width: 68rem; padding: var(--space-6) var(--space-4); font: var(--text-md)/1.5 system-ui, sans-serif; color: var(--ink); background: var(--page); overflow-wrap: anywhere; }
h1 { margin: 0 0 var(--space-2); font-size: var(--text-xl); line-height: 1.3; } h1 code { font-size: inherit; }
h2 { margin: var(--space-10) 0 var(--space-3); font-size: var(--text-lg); } h3 { margin: var(--space-6) 0 var(--space-2); font-size: var(--text-md); }
p { margin: var(--space-2) 0; } li { margin: var(--space-2) 0; }
a { color: var(--link); } :focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
nav { display: flex; flex-wrap: wrap; gap: 0 var(--space-4); } nav a, .place { display: inline-block; min-height: 1.5rem; }
code, pre, .place { font: var(--text-sm)/1.7 ui-monospace, monospace; }
code { padding: 0 var(--space-1); border-radius: var(--radius-1); background: var(--well); }
pre { margin: var(--space-1) 0; padding: var(--space-1) var(--space-3); border-radius: var(--radius-1); background: var(--well); white-space: pre-wrap; }
mark { color: inherit; background: none; text-decoration: underline wavy var(--bad); text-underline-offset: 4px; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0 var(--space-4); } dd { margin: 0; }
dt, small, output, figcaption, thead th { color: var(--soft); } small { font-size: var(--text-sm); }
form { display: flex; flex-wrap: wrap; gap: var(--space-2) var(--space-4); align-items: end; padding: var(--space-3) 0; }
label { display: grid; font-size: var(--text-sm); } input, select { max-width: 14rem; min-height: 2rem; box-sizing: border-box; font: inherit; }
details { border-top: 1px solid var(--line); } details > :not(summary) { margin-left: var(--space-4); }
summary { padding: var(--space-2) 0; cursor: pointer; } article { padding-bottom: var(--space-2); } article p { margin: var(--space-1) 0; }
table { width: 100%; border-collapse: collapse; } details > table { width: calc(100% - var(--space-4)); }
th, td { padding: var(--space-2) var(--space-2) var(--space-2) 0; border-top: 1px solid var(--line); font-size: var(--text-sm); font-weight: normal; text-align: left; vertical-align: top; }
.blocking, .failed { color: var(--bad); } .advice, .doubt { color: var(--warn); } .passed { color: var(--good); }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr)); gap: var(--space-3); padding: 0; list-style: none; }
.cards li { margin: 0; padding: var(--space-3); border: 1px solid var(--line); border-radius: var(--radius-2); } .cards p { margin: 0; } .cards code { display: inline-block; }
.chips { display: flex; flex-wrap: wrap; gap: var(--space-2); margin-bottom: var(--space-1); } .chips small { flex: 1 1 5rem; }
.chips svg, .chips img { display: block; width: 100%; height: 2.5rem; }
svg { vertical-align: middle; } .swatch, .chips svg, .chips img { border-radius: var(--radius-1); outline: 1px solid var(--line); }
.swatch { width: 1em; height: 1em; margin-right: var(--space-1); } td .swatch { width: 1.5rem; height: 1.5rem; }
.sample { max-width: 100%; color: var(--link); } meter { width: 100%; max-width: 12rem; }
figure { margin: var(--space-6) 0; } figure div { position: relative; margin-top: var(--space-4); outline: 1px solid var(--line); } figure img { display: block; width: 100%; }
.frame { position: absolute; outline: 1px solid var(--marker); } .frame span { position: absolute; bottom: 100%; left: -1px; white-space: nowrap; }
.frame span, .mark { padding: 0 var(--space-1); font-size: var(--text-xs); line-height: 1.2; color: var(--on-marker); background: var(--marker); }
`;

/** A search opens what it matches, unless that is too much to read. */
export const SCRIPT = `
const form = document.querySelector("form");
const findings = [...document.querySelectorAll("article")].map((element) => ({ element, words: (element.parentNode.firstElementChild.textContent + element.textContent).toLowerCase() }));
const groups = [...document.querySelectorAll("details:has(article)")].reverse().map((element) => ({ element, wasOpen: element.open }));
function filter() {
  const { text, ...exact } = Object.fromEntries(new FormData(form));
  const wanted = Object.entries(exact).filter(([, value]) => value !== "");
  for (const { element, words } of findings)
    element.hidden = !(wanted.every(([key, value]) => element.dataset[key] === value) && words.includes(text.toLowerCase()));
  const shown = findings.filter(({ element }) => !element.hidden).length;
  const isNarrow = (text !== "" || wanted.length > 0) && shown <= 200;
  for (const { element, wasOpen } of groups) {
    element.hidden = !element.querySelector(":scope > :is(article, details):not([hidden])");
    element.open = wasOpen || isNarrow;
  }
  form.querySelector("output").value = shown + " of " + findings.length + " shown";
}
form?.addEventListener("input", filter);
form?.addEventListener("submit", (event) => event.preventDefault());
`;
