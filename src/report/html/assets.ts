export const STYLE = `
:root { color-scheme: light dark; --ink: light-dark(#1c2430, #e6e9ee); --soft: light-dark(#566070, #a3acba);
  --page: light-dark(#fff, #14181f); --well: light-dark(#f4f5f7, #1e242e); --line: light-dark(#d9dde3, #333c49);
  --bad: light-dark(#b3261e, #ff8f87); --warn: light-dark(#8a5a00, #f0c060); --good: light-dark(#1b6e3a, #7fd6a0); }
body { margin: 0 auto; max-width: 64rem; padding: 1.5rem; font: 1rem/1.5 system-ui, sans-serif; color: var(--ink); background: var(--page); overflow-wrap: anywhere; }
h1 { margin: 0 0 .5rem; font-size: 1.5rem; } h2 { margin-top: 2rem; font-size: 1.125rem; }
code, pre { font: .875rem/1.5 ui-monospace, monospace; }
code { padding: 0 .25em; border-radius: 4px; background: var(--well); }
pre { margin: .5rem 0; padding: .5rem .75rem; overflow-x: auto; border-radius: 4px; background: var(--well); overflow-wrap: normal; }
mark { color: inherit; background: none; text-decoration: underline wavy var(--bad); text-underline-offset: 4px; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0 1rem; } dt, .rule, .number, output { color: var(--soft); } dd { margin: 0; }
form { position: sticky; top: 0; display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: end; padding: .75rem 0; background: var(--page); }
label { display: grid; font-size: .875rem; } input, select { max-width: 16rem; min-height: 2rem; box-sizing: border-box; font: inherit; }
article { padding: .75rem 0; border-top: 1px solid var(--line); } article p { margin: .25rem 0; }
.blocking, .failed { color: var(--bad); } .violation, .review { color: var(--warn); } .passed { color: var(--good); }
figure { margin: 1.5rem 0; } figcaption { color: var(--soft); } figure div { position: relative; margin-top: 1rem; outline: 1px solid var(--line); } img { display: block; width: 100%; }
.frame { position: absolute; outline: 1px solid #d4006a; } .frame span { position: absolute; bottom: 100%; left: -1px; white-space: nowrap; }
.frame span, .mark { padding: 0 4px; font-size: 12px; line-height: 14px; color: #fff; background: #d4006a; }
.swatch { display: inline-block; width: .9em; height: .9em; margin-right: .3em; vertical-align: -.1em; border: 1px solid var(--soft); border-radius: 2px; }
`;

export const SCRIPT = `
const form = document.querySelector("form");
const findings = [...document.querySelectorAll("article")];
function filter() {
  const { text, ...exact } = Object.fromEntries(new FormData(form));
  for (const finding of findings) {
    const matches = Object.entries(exact).every(([key, value]) => value === "" || finding.dataset[key] === value);
    finding.hidden = !(matches && finding.textContent.toLowerCase().includes(text.toLowerCase()));
  }
  form.querySelector("output").value = findings.filter((finding) => !finding.hidden).length + " of " + findings.length + " shown";
}
form?.addEventListener("input", filter);
form?.addEventListener("submit", (event) => event.preventDefault());
if (form) filter();
`;
