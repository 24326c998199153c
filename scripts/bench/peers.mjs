// Times beside stylelint, impeccable and an ESLint plugin from npm. See docs/performance.md.
//
//   npm run bench -- [--repos FOLDER] [--only small,css,outline,tailwind,monorepo] [--rules LIST]
//
// FOLDER holds checkouts of outline/outline and satnaing/shadcn-admin, by their names. A missing one is skipped.
import { existsSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { changeFiveFiles, cloneOf, installed, monorepo, realCss } from "./corpora.mjs";
import { alternate, checker, folderWith, HOME, printResults } from "./timing.mjs";

const { values: flags } = parseArgs({
  options: {
    repos: { type: "string" },
    only: { type: "string" },
    rules: { type: "string", default: "recommended" },
  },
});
const JUDGE = ["--rules", flags.rules, "--json"];

function checkoutOf(name) {
  const place = flags.repos && resolve(flags.repos, name);
  if (place && existsSync(join(place, ".git"))) return place;
  console.log(`\n${name} is skipped: pass --repos with a folder that holds a checkout`);
}

function measure(title, commands, runs) {
  const results = alternate(commands, runs);
  printResults(title, results);
  return results;
}

/** A run that judged nothing, or that answers otherwise when it is faster, has no time worth printing. */
function assertAlike(...results) {
  const [first] = results;
  if (JSON.parse(first.output)["findings-detail"].length === 0) throw new Error(`${first.name} found nothing`);
  const other = results.find(({ output }) => output !== first.output);
  if (other) throw new Error(`the reports of "${first.name}" and "${other.name}" differ`);
}

/** The native engine itself, without the Node script that npm puts before it. */
function impeccable(cwd, paths) {
  const engine = installed(`@impeccable/cli-${process.platform}-${process.arch}/bin/impeccable`);
  return { name: "impeccable", cwd, argv: [engine, "detect", "--json", ...paths], exits: [0, 2] };
}

function stylelint(cwd, paths) {
  const governed = ["/color$/", "fill", "stroke", "font-size", "/^(margin|padding)/", "gap", "border-radius"];
  const rules = { "scale-unlimited/declaration-strict-value": [governed] };
  const [bin, config] = [installed("stylelint/bin/stylelint.mjs"), installed("../stylelint.json")];
  writeFileSync(config, JSON.stringify({ plugins: ["stylelint-declaration-strict-value"], rules }));
  const argv = [process.execPath, bin, "--config", config, "--formatter", "json", ...paths];
  return { name: "stylelint", cwd, argv, exits: [2] };
}

/** The plugin loads the project's stylesheet, so the clone borrows the packages that this imports. */
function eslint(cwd) {
  symlinkSync(installed(""), join(cwd, "node_modules"));
  const config = `import plugin from "eslint-plugin-better-tailwindcss";
import parser from "@typescript-eslint/parser";
export default [{
  files: ["**/*.{ts,tsx}"],
  languageOptions: { parser },
  plugins: { tailwind: plugin },
  settings: { "better-tailwindcss": { entryPoint: "src/styles/index.css" } },
  rules: { "tailwind/no-unknown-classes": "error" },
}];`;
  writeFileSync(join(cwd, "eslint.config.js"), config);
  const argv = [process.execPath, installed("eslint/bin/eslint.js"), "--no-inline-config", "--format", "json", "src"];
  return { name: "eslint-plugin-better-tailwindcss", cwd, argv, exits: [0, 1] };
}

const BENCHMARKS = {
  small() {
    const css = ":root { --ink: #1c2430; }\n.card { color: #1c2430; border-color: var(--ink); padding: 12px; }\n";
    const cwd = folderWith("small", { "card.css": css });
    // Node reads these certificates as it starts, which would pad both sides of the ratio.
    const env = { NODE_EXTRA_CA_CERTS: undefined };
    const node = { name: "node -e 0", argv: [process.execPath, "-e", "0"], env };
    assertAlike(
      measure("One small file", [checker("Design Check", cwd, [...JUDGE, "card.css"], { env }), node], 15)[0],
    );
  },

  css() {
    const [one, ten] = [realCss(1), realCss(10)];
    const against = (peer, { cwd, files, megabytes }, runs) =>
      measure(
        `${megabytes.toFixed(1)} MB of CSS`,
        [checker("Design Check", cwd, [...JUDGE, ...files]), peer(cwd, files)],
        runs,
      );
    assertAlike(against(stylelint, one, 3)[0]);
    assertAlike(against(impeccable, ten, 1)[0]);
  },

  outline() {
    const source = checkoutOf("outline");
    if (!source) return;
    const [whole, changed] = [cloneOf(source, "outline"), cloneOf(source, "outline-changed")];
    const change = [...JUDGE, "--base", "HEAD"];
    const env = { DESIGN_CHECK_CACHE: join(HOME, "cache") };
    const emptied = () => rmSync(env.DESIGN_CHECK_CACHE, { recursive: true, force: true });
    // The scan that fills the cache sees other text in the five files, so the change finds neither side of them there.
    const filling = checker("full scan, filling the cache", changed, JUDGE, {
      env,
      before() {
        emptied();
        changeFiveFiles(changed, "Before");
      },
    });
    const [, , , cold, warm] = measure(
      "outline/outline",
      [
        checker("full scan", whole, JUDGE),
        impeccable(whole, ["."]),
        filling,
        checker("five-file change", changed, change, { before: () => changeFiveFiles(changed, "After") }),
        checker("five-file change, warm cache", changed, change, { env }),
      ],
      3,
    );
    assertAlike(cold, warm);
  },

  tailwind() {
    const source = checkoutOf("shadcn-admin");
    if (!source) return;
    const commands = [
      checker("Design Check", cloneOf(source, "shadcn"), JUDGE),
      eslint(cloneOf(source, "shadcn-linted")),
    ];
    assertAlike(measure("satnaing/shadcn-admin", commands, 5)[0]);
  },

  monorepo() {
    const commands = [12_500, 50_000].map((count) => checker(`${count} files`, monorepo(count), JUDGE));
    assertAlike(measure("A monorepo", commands, 1)[1]);
  },
};

for (const name of flags.only?.split(",") ?? Object.keys(BENCHMARKS)) {
  if (!Object.hasOwn(BENCHMARKS, name)) throw new Error(`--only takes ${Object.keys(BENCHMARKS).join(", ")}`);
  BENCHMARKS[name]();
}
