// Times beside stylelint, impeccable and an ESLint plugin from npm. See docs/performance.md.
//
//   npm run bench -- [--repos FOLDER] [--only small,outline,css,css20,tailwind,monorepo] [--rules LIST] [--update]
//
// FOLDER holds checkouts of outline/outline and satnaing/shadcn-admin, by their names. A missing one is skipped.
// `--update` writes the table into docs/performance.md.
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { changeFiveFiles, cloneOf, commitOf, installed, monorepo, realCss } from "./corpora.mjs";
import { alternate, checker, folderWith, HOME, machine, printResults } from "./timing.mjs";

const { values: flags } = parseArgs({
  options: {
    repos: { type: "string" },
    only: { type: "string" },
    rules: { type: "string", default: "recommended" },
    update: { type: "boolean" },
  },
});
if (flags.update && (flags.only || !flags.repos))
  throw new Error("--update needs every row: pass --repos, and no --only");
const PAGE = new URL("../../docs/performance.md", import.meta.url);
const JUDGE = ["--rules", flags.rules, "--json"];

function checkoutOf(name) {
  const place = flags.repos && resolve(flags.repos, name);
  if (place && existsSync(join(place, ".git"))) return place;
  if (flags.update) throw new Error(`${flags.repos} has no checkout named ${name}`);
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

/** Those of stylelint's own that look for what the packs `styles` and `tokens` do. */
const VALIDITY_RULES = [
  "declaration-property-value-no-unknown",
  "property-no-unknown",
  "selector-pseudo-class-no-unknown",
  "selector-pseudo-element-no-unknown",
  "media-feature-name-no-unknown",
  "media-feature-name-value-no-unknown",
  "media-query-no-invalid",
  "no-unknown-animations",
  "no-unknown-custom-properties",
];

function stylelint(cwd, paths) {
  const governed = ["/color$/", "fill", "stroke", "font-size", "/^(margin|padding)/", "gap", "border-radius"];
  const rules = {
    "scale-unlimited/declaration-strict-value": [governed],
    ...Object.fromEntries(VALIDITY_RULES.map((name) => [name, true])),
  };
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

const newIn = ({ output }) =>
  JSON.stringify(JSON.parse(output)["findings-detail"].filter(({ status }) => status !== "existing"));

function judgingCss(copies) {
  const { cwd, files, megabytes } = realCss(copies);
  const size = `${megabytes.toFixed(1)} MB`;
  return { cwd, files, size, command: checker(`the ${size} run`, cwd, [...JUDGE, ...files]) };
}

/** Each gives its rows of the table: the work, our result, and the result that it is set beside. */
const BENCHMARKS = {
  small() {
    const css = ":root { --ink: #1c2430; }\n.card { color: #1c2430; border-color: var(--ink); padding: 12px; }\n";
    const cwd = folderWith("small", { "card.css": css });
    // Node reads these certificates as it starts, which would pad both sides of the ratio.
    const env = { NODE_EXTRA_CA_CERTS: undefined };
    const node = { name: "`node -e 0`", argv: [process.execPath, "-e", "0"], env };
    const results = measure(
      "One small file",
      [checker("Design Check", cwd, [...JUDGE, "card.css"], { env }), node],
      15,
    );
    assertAlike(results[0]);
    return [["One small file", ...results]];
  },

  outline() {
    const source = checkoutOf("outline");
    if (!source) return [];
    const [whole, changed] = [cloneOf(source, "outline"), cloneOf(source, "outline-changed")];
    const env = { DESIGN_CHECK_CACHE: join(HOME, "cache") };
    // The scan that fills the cache sees other text in the five files, so the change finds neither side of them there.
    const filling = checker("a full scan that fills the cache", changed, JUDGE, {
      env,
      before() {
        rmSync(env.DESIGN_CHECK_CACHE, { recursive: true, force: true });
        changeFiveFiles(changed, "Before");
      },
    });
    const [scan, peer, filled, change, staged] = measure(
      "outline/outline",
      [
        checker("the full scan", whole, JUDGE),
        impeccable(whole, ["."]),
        filling,
        checker("--base", changed, [...JUDGE, "--base", "HEAD"], { before: () => changeFiveFiles(changed, "After") }),
        checker("--staged --new-only", changed, [...JUDGE, "--staged", "--new-only"], { env }),
      ],
      5,
    );
    for (const result of [scan, filled, staged]) assertAlike(result);
    if (newIn(change) !== newIn(staged)) throw new Error("--new-only and the full comparison differ");
    return [
      [`outline/outline at \`${commitOf(whole)}\`, in full`, scan, peer],
      ["A five-file change there, with `--base`", change, scan],
      ["The same, with `--staged --new-only` and a warm cache", staged, scan],
    ];
  },

  css() {
    const { cwd, files, size, command } = judgingCss(1);
    const results = measure(`${size} of CSS`, [command, stylelint(cwd, files)], 3);
    assertAlike(results[0]);
    return [[`${size} of Bootstrap, Bulma and Primer`, ...results]];
  },

  css20() {
    const [ten, one] = [judgingCss(10), judgingCss(1)];
    const results = measure(`${ten.size} of CSS`, [ten.command, one.command], 1);
    assertAlike(results[0]);
    return [[`${ten.size}: ten copies, each with its own names and colours`, ...results]];
  },

  tailwind() {
    const source = checkoutOf("shadcn-admin");
    if (!source) return [];
    const cwd = cloneOf(source, "shadcn");
    const commands = [checker("Design Check", cwd, JUDGE), eslint(cloneOf(source, "shadcn-linted"))];
    const results = measure("satnaing/shadcn-admin", commands, 3);
    assertAlike(results[0]);
    return [[`satnaing/shadcn-admin at \`${commitOf(cwd)}\`, in full`, ...results]];
  },

  monorepo() {
    const commands = [50_000, 12_500].map((count) =>
      checker(`${count.toLocaleString("en")} files`, monorepo(count), JUDGE),
    );
    const results = measure("A monorepo", commands, 1);
    assertAlike(results[0]);
    return [["A generated monorepo of 50,000 files", ...results]];
  },
};

function tableOf(rows) {
  const cost = ({ seconds, megabytes }) =>
    `${seconds.toFixed(seconds < 1 ? 2 : 1)} s${Number.isNaN(megabytes) ? "" : `, ${megabytes.toFixed(0)} MB`}`;
  const lines = rows.map(([work, ours, other]) => [
    work,
    cost(ours),
    `${other.name}: ${cost(other)}`,
    (ours.seconds / other.seconds).toFixed(2),
    ours.runs,
  ]);
  const header = ["Work", "Design Check", "Beside", "Ratio of times", "Runs"];
  const table = [header, header.map(() => "---"), ...lines].map((cells) => `| ${cells.join(" | ")} |`);
  return `${table.join("\n")}\n\nMeasured on ${machine()}.\n`;
}

const names = flags.only?.split(",") ?? Object.keys(BENCHMARKS);
if (!names.every((name) => Object.hasOwn(BENCHMARKS, name)))
  throw new Error(`--only takes ${Object.keys(BENCHMARKS).join(", ")}`);
const table = tableOf(names.flatMap((name) => BENCHMARKS[name]()));
console.log(`\n${table}`);
if (flags.update)
  writeFileSync(PAGE, readFileSync(PAGE, "utf8").replace(/(?<=<!-- bench -->\n).*(?=<!-- \/bench -->)/s, table));
