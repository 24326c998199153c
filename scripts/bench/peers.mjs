// The six speed targets, against stylelint and impeccable from npm. See docs/performance.md.
//
//   npm run bench -- [--repos FOLDER] [--only small,css,outline,monorepo] [--rules LIST]
//
// FOLDER holds a checkout of outline/outline, as `outline` or `outline+outline`. Without one, its targets are skipped.
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { changeFiveFiles, cloneOf, installed, monorepo, realCss } from "./corpora.mjs";
import { alternate, checker, folderWith, HOME, printResults } from "./timing.mjs";

const { values: flags } = parseArgs({
  options: {
    repos: { type: "string" },
    only: { type: "string" },
    rules: { type: "string", default: "recommended,slop" },
  },
});
const JUDGE = ["--rules", flags.rules, "--json"];
const targets = [];

function atMost(what, value, limit) {
  targets.push([value <= limit, `${what}: ${value.toFixed(value < 100 ? 2 : 0)}, and the target is at most ${limit}`]);
}

function atLeast(what, value, limit) {
  targets.push([value >= limit, `${what}: ${value.toFixed(2)}, and the target is at least ${limit}`]);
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

const BENCHMARKS = {
  small() {
    const css = ":root { --ink: #1c2430; }\n.card { color: #1c2430; border-color: var(--ink); padding: 12px; }\n";
    const cwd = folderWith("small", { "card.css": css });
    // Node reads these certificates as it starts, which would pad both sides of the ratio.
    const env = { NODE_EXTRA_CA_CERTS: undefined };
    const node = { name: "node -e 0", argv: [process.execPath, "-e", "0"], env };
    const cache = { ...env, DESIGN_CHECK_CACHE: folderWith("cache") };
    const runs = [env, cache].map((each) =>
      checker(each === env ? "cold" : "warm cache", cwd, [...JUDGE, "card.css"], { env: each }),
    );
    const [bare, cold, warm] = measure("One small file", [node, ...runs], 31);
    assertAlike(cold, warm);
    atMost("One small file, as a multiple of node -e 0", cold.seconds / bare.seconds, 2);
    atMost("The same with its compiled code in the cache", warm.seconds / bare.seconds, 2);
  },

  css() {
    const [one, ten] = [realCss(1), realCss(10)];
    const against = (peer, { cwd, files, megabytes }, runs) =>
      measure(
        `${megabytes.toFixed(1)} MB of CSS`,
        [checker("Design Check", cwd, [...JUDGE, ...files]), peer(cwd, files)],
        runs,
      );
    const [ours, linter] = against(stylelint, one, 5);
    const [oursLarge, engine] = against(impeccable, ten, 3);
    assertAlike(ours);
    assertAlike(oursLarge);
    atLeast("2 MB of CSS, times as fast as stylelint", linter.seconds / ours.seconds, 5);
    atLeast("20 MB of CSS, times as fast as impeccable", engine.seconds / oursLarge.seconds, 1.5);
    atMost("20 MB of CSS, peak MB", oursLarge.megabytes, 500);
    atMost("20 MB of CSS, as a multiple of 2 MB", oursLarge.seconds / ours.seconds, 10);
  },

  outline() {
    const places = flags.repos ? ["outline", "outline+outline"].map((name) => resolve(flags.repos, name)) : [];
    const source = places.find((place) => existsSync(join(place, ".git")));
    if (!source) return console.log("\noutline/outline is skipped: pass --repos with a folder that holds a checkout");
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
    const [scan, engine, , cold, warm, again] = measure(
      "outline/outline",
      [
        checker("full scan", whole, JUDGE),
        impeccable(whole, ["."]),
        filling,
        checker("five-file change", changed, change, { before: () => changeFiveFiles(changed, "After") }),
        checker("five-file change, warm cache", changed, change, { env }),
        checker("the same change again", changed, change, { env }),
      ],
      5,
    );
    assertAlike(cold, warm, again);
    atLeast("outline, times as fast as impeccable", engine.seconds / scan.seconds, 1.5);
    atMost("A five-file change, as a multiple of a full scan", cold.seconds / scan.seconds, 1.2);
    atMost("The same with a warm cache that has not seen it", warm.seconds / scan.seconds, 0.35);
    atMost("The same with a warm cache that has", again.seconds / scan.seconds, 0.35);
  },

  monorepo() {
    const commands = [12_500, 50_000].map((count) => checker(`${count} files`, monorepo(count), JUDGE));
    const [quarter, whole] = measure("A monorepo", commands, 3);
    assertAlike(whole);
    atMost("50,000 files, as a multiple of 12,500", whole.seconds / quarter.seconds, 4);
    atMost("50,000 files, peak MB", whole.megabytes, 1500);
  },
};

for (const name of flags.only?.split(",") ?? Object.keys(BENCHMARKS)) {
  if (!Object.hasOwn(BENCHMARKS, name)) throw new Error(`--only takes ${Object.keys(BENCHMARKS).join(", ")}`);
  BENCHMARKS[name]();
}
console.log();
for (const [met, text] of targets) console.log(`${met ? "met   " : "missed"}  ${text}`);
