// Measures the checker on a folder of git checkouts.
//
//   node scripts/measure.mjs findings <folder> [--save FILE] [--against FILE] [--sample N]
//   node scripts/measure.mjs replay <folder> [--commits N] [name...]
//
// `findings` prints coverage, counts and a seeded sample of each rule's findings to label. Save a run before a change
// and pass it to --against afterwards to see what the change did. `replay` judges recent style commits as changes.
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const STYLE_FILES = ["css", "scss", "less", "vue", "svelte", "astro", "tsx", "jsx", "html", "erb"].map(
  (extension) => `*.${extension}`,
);
const STYLE_LINE = "class(Name)?=|style|^\\s*[a-z-]+: .*;";

const text = { type: "string" };
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { save: text, against: text, sample: text, commits: text },
});
const [mode, folder = ".", ...only] = positionals;
const names = readdirSync(folder).filter(
  (name) => existsSync(join(folder, name, ".git")) && (only.length === 0 || only.includes(name)),
);
const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
const describe = ({ repository, violation, remedy }) => `${repository}: ${violation} — ${remedy}`;

function check(cwd, ...args) {
  const { stdout, stderr } = spawnSync(process.execPath, [CLI, "check", "--rules", "recommended", "--json", ...args], {
    cwd,
    encoding: "utf8",
    maxBuffer: 1 << 30,
  });
  if (stdout === "") throw new Error(`${cwd}: ${stderr}`);
  return JSON.parse(stdout);
}

function findings() {
  const all = names.flatMap((repository) => {
    const cwd = join(folder, repository);
    const { inputs, unjudgeable, "findings-detail": found } = check(cwd);
    const unsupported =
      new Set(unjudgeable.filter(({ reason }) => reason === "not-read").map(({ path }) => path)).size -
      inputs["partly-read"].length;
    const bearing = inputs.styles.length + inputs.markup.length + inputs.tokens.length + unsupported;
    const whole = bearing - unsupported - inputs.unreadable.length - inputs["partly-read"].length;
    const blocking = found.filter((finding) => finding.blocking).length;
    console.log(
      `${repository} ${git(cwd, "rev-parse", "--short=7", "HEAD")}: ${whole} of ${bearing} files fully read, ${found.length} findings, ${blocking} blocking`,
    );
    return found.map((finding) => ({
      ...finding,
      repository,
      id: `${repository} ${finding.fingerprint} ${finding.verdict}`,
    }));
  });
  const groupOf = ({ rule, blocking }) => `${rule}${blocking ? " (blocking)" : ""}`;
  // Ordering by a hash of the identity is a seeded shuffle that other findings coming and going do not disturb.
  const rank = ({ id }) => createHash("sha256").update(id).digest("hex");
  for (const group of [...new Set(all.map(groupOf))].sort()) {
    const own = all.filter((finding) => groupOf(finding) === group).sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
    console.log(`\n${group}: ${own.length}`);
    for (const finding of own.slice(0, Number(flags.sample ?? 30))) console.log(`  ${describe(finding)}`);
  }
  if (flags.against) {
    const before = JSON.parse(readFileSync(flags.against, "utf8"));
    for (const [sign, these, those] of [
      ["-", before, all],
      ["+", all, before],
    ]) {
      const known = new Set(those.map(({ id }) => id));
      for (const finding of these.filter(({ id }) => !known.has(id)))
        console.log(`${sign} ${groupOf(finding)} ${describe(finding)}`);
    }
  }
  if (flags.save) writeFileSync(flags.save, JSON.stringify(all));
}

function replay() {
  for (const repository of names) {
    const source = resolve(folder, repository);
    const commits = git(
      source,
      "log",
      "--first-parent",
      "--min-parents=1",
      "--diff-merges=first-parent",
      "--no-patch",
      "--format=%H",
      `--max-count=${flags.commits ?? 20}`,
      `-G${STYLE_LINE}`,
      "--",
      ...STYLE_FILES,
    ).split("\n");
    // A clone of its own, so that the checkout is left as it is.
    const clone = mkdtempSync(join(tmpdir(), "design-check-replay-"));
    git(clone, "clone", "--quiet", "--shared", "--no-checkout", source, ".");
    let red = 0;
    for (const commit of commits) {
      spawnSync("git", ["checkout", "--quiet", "--force", commit], { cwd: clone });
      if (git(clone, "rev-parse", "HEAD") !== commit) throw new Error(`${repository}: ${commit} cannot be checked out`);
      const { gate, "findings-detail": found } = check(clone, "--base", "HEAD^");
      if (gate.passed) continue;
      red += 1;
      console.log(
        `${repository} ${commit.slice(0, 7)} is red: ${gate.reasons.map(({ path = "", message }) => `${path} ${message}`.trim()).join("; ")}`,
      );
      for (const finding of found.filter(({ blocking }) => blocking))
        console.log(`  ${describe({ ...finding, repository })}`);
    }
    console.log(`${repository}: ${red} of ${commits.length} commits go red`);
    rmSync(clone, { recursive: true });
  }
}

if (mode === "findings") findings();
else if (mode === "replay") replay();
else throw new Error("The first argument is findings or replay.");
