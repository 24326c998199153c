// Times the CLI against stylelint on real CSS. It installs the peer and the input under .bench/.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const RUNS = 7;
const PACKAGES = [
  "stylelint@17",
  "stylelint-declaration-strict-value@1",
  "bootstrap@5.3.8",
  "bulma@1.0.4",
  "@primer/css@22.0.2",
  "prettier@3",
];
const SHEETS = {
  "bootstrap.css": "bootstrap/dist/css/bootstrap.css",
  "bulma.css": "bulma/css/bulma.css",
  "primer.css": "@primer/css/dist/primer.css",
};

const home = fileURLToPath(new URL("../../.bench", import.meta.url));
const cli = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const corpus = join(home, "corpus");
mkdirSync(corpus, { recursive: true });
writeFileSync(join(home, "package.json"), "{}");
execFileSync("npm", ["install", "--silent", "--no-audit", "--no-fund", ...PACKAGES], { cwd: home, stdio: "inherit" });

let bytes = 0;
for (const [name, source] of Object.entries(SHEETS)) {
  const input = readFileSync(join(home, "node_modules", source));
  const prettier = [join(home, "node_modules/prettier/bin/prettier.cjs"), "--parser", "css"];
  const formatted = execFileSync(process.execPath, prettier, { input, maxBuffer: 1 << 26 });
  writeFileSync(join(corpus, name), formatted);
  bytes += formatted.length;
}
const governed = ["/color$/", "fill", "stroke", "font-size", "/^(margin|padding)/", "gap", "border-radius"];
const config = {
  plugins: ["stylelint-declaration-strict-value"],
  rules: { "scale-unlimited/declaration-strict-value": [governed] },
};
writeFileSync(join(home, ".stylelintrc.json"), JSON.stringify(config));
// Each process reports its own peak, in kilobytes, on a descriptor of its own.
writeFileSync(
  join(home, "peak.cjs"),
  'process.on("exit", () => require("fs").writeSync(3, String(process.resourceUsage().maxRSS)));',
);

// The files are named, so that they are judged although they are built libraries.
const tools = [
  { name: "design-check", args: [cli, "check", "--rules", "recommended", "--json", ...Object.keys(SHEETS)], exit: 1 },
  {
    name: "stylelint",
    args: [join(home, "node_modules/stylelint/bin/stylelint.mjs"), "--formatter", "json", ...Object.keys(SHEETS)],
    exit: 2,
  },
].map((tool) => ({ ...tool, seconds: [], megabytes: [] }));

for (let run = 0; run < RUNS; run += 1) {
  for (const { name, args, exit, seconds, megabytes } of tools) {
    const started = performance.now();
    const options = { cwd: corpus, stdio: ["ignore", "pipe", "pipe", "pipe"], maxBuffer: 1 << 28 };
    const { status, output, stderr } = spawnSync(
      process.execPath,
      ["--require", join(home, "peak.cjs"), ...args],
      options,
    );
    if (status !== exit) throw new Error(`${name} exited with ${status}, and not with findings: ${stderr}`);
    seconds.push((performance.now() - started) / 1000);
    megabytes.push(Number(output[3]) / 1024);
  }
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
console.log(`${(bytes / 1e6).toFixed(2)} MB of CSS, Node ${process.version}, median of ${RUNS} alternating runs`);
for (const { name, seconds, megabytes } of tools)
  console.log(`${name.padEnd(14)}${median(seconds).toFixed(2)} s  ${Math.max(...megabytes).toFixed(0)} MB at most`);
console.log(`ratio ${(median(tools[0].seconds) / median(tools[1].seconds)).toFixed(2)}`);
