// Ten times the work should cost about ten times the time: renamed tokens, and packages in a chain.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { alternate, checker, folderWith, printResults } from "./timing.mjs";

const times = (count, write) => Array.from({ length: count }, (_, index) => write(index));
const hex = (index) => `#${((index * 2_654_435_761) % 0x1000000).toString(16).padStart(6, "0")}`;

/** Every token is renamed, and none of its uses. */
function renamed(count) {
  const theme = (prefix) => `:root {\n${times(count, (at) => `  --${prefix}-${at}: ${hex(at)};\n`).join("")}}\n`;
  const uses = times(count, (at) => `.c${at} { color: var(--old-${at}); }\n`).join("");
  const folder = folderWith(`renamed-${count}`, { "theme.css": theme("old"), "uses.css": uses });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=bench", "-c", "user.email=bench@example.invalid", ...args], { cwd: folder });
  git("init", "--quiet");
  git("add", ".");
  git("commit", "--quiet", "--message", "Base");
  writeFileSync(join(folder, "theme.css"), theme("new"));
  return checker(`${count} tokens`, folder, ["--rules", "recommended", "--base", "HEAD", "--json"]);
}

/** Each package depends on the one before, and reads its token and the first one's. */
function chained(count) {
  const files = times(count, (at) => [
    [`p${at}/package.json`, JSON.stringify({ name: `p${at}`, dependencies: at === 0 ? {} : { [`p${at - 1}`]: "*" } })],
    [
      `p${at}/a.css`,
      `:root { --t${at}: ${hex(at)}; }\n.c${at} { color: var(--t${Math.max(0, at - 1)}); fill: var(--t0); }\n`,
    ],
  ]);
  return checker(`${count} packages`, folderWith(`chained-${count}`, Object.fromEntries(files.flat())), [
    "--rules",
    "recommended",
    "--json",
  ]);
}

printResults("Renamed tokens", alternate([renamed(2000), renamed(20_000)], 3));
printResults("Packages in a chain", alternate([chained(300), chained(3000)], 3));
