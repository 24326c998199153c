// What adding `slop` to `recommended` costs.
//
//   npm run bench -- slop [FOLDER...]
//
// Each FOLDER is a checkout that is timed as well.
import { basename, resolve } from "node:path";
import { monorepo, realCss } from "./corpora.mjs";
import { alternate, checker, machine, printResults } from "./timing.mjs";

const RUNS = 5;

const css = realCss(1);
const inputs = [
  { title: `${css.megabytes.toFixed(1)} MB of Bootstrap, Bulma and Primer`, cwd: css.cwd, paths: css.files },
  { title: "A generated monorepo of 2,000 files", cwd: monorepo(2000), paths: [] },
  ...process.argv.slice(2).map((folder) => ({ title: basename(folder), cwd: resolve(folder), paths: [] })),
];

console.log(machine());
for (const { title, cwd, paths } of inputs) {
  const commands = ["recommended", "recommended,slop"].map((rules) =>
    checker(rules, cwd, ["--rules", rules, "--json", ...paths]),
  );
  printResults(title, alternate(commands, RUNS));
}
