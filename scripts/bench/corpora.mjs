// The inputs of the benchmark against the peers: installed from npm, cloned or generated.
import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith, HOME } from "./timing.mjs";

const PACKAGES = {
  stylelint: "17.16.0",
  "stylelint-declaration-strict-value": "1.12.1",
  impeccable: "4.8.0",
  eslint: "10.17.0",
  "eslint-plugin-better-tailwindcss": "4.11.0",
  "@typescript-eslint/parser": "8.79.0",
  typescript: "5.9.3",
  tailwindcss: "4.3.5",
  "tw-animate-css": "1.5.0",
  bootstrap: "5.3.8",
  bulma: "1.0.4",
  "@primer/css": "22.0.2",
  prettier: "3.10.3",
};
const SHEETS = {
  bootstrap: "bootstrap/dist/css/bootstrap.css",
  bulma: "bulma/css/bulma.css",
  primer: "@primer/css/dist/primer.css",
};
const INSTALLED = join(HOME, "peers");

const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });

/** A file of an installed package. The packages are installed on first use. */
export function installed(path) {
  const manifest = join(INSTALLED, "package.json");
  const wanted = JSON.stringify({ dependencies: PACKAGES });
  if (!existsSync(join(INSTALLED, "node_modules")) || readFileSync(manifest, "utf8") !== wanted) {
    mkdirSync(INSTALLED, { recursive: true });
    writeFileSync(manifest, wanted);
    const args = ["install", "--silent", "--no-audit", "--no-fund", "--ignore-scripts"];
    execFileSync("npm", args, { cwd: INSTALLED, stdio: "inherit" });
  }
  return join(INSTALLED, "node_modules", path);
}

function formatted(name) {
  const path = join(INSTALLED, `${name}.css`);
  const prettier = [installed("prettier/bin/prettier.cjs"), "--parser", "css"];
  const input = readFileSync(installed(SHEETS[name]));
  if (!existsSync(path)) writeFileSync(path, execFileSync(process.execPath, prettier, { input, maxBuffer: 1 << 26 }));
  return readFileSync(path, "utf8");
}

/** Every copy but the first has classes, custom properties and hex colours of its own. */
function copyOf(css, copy) {
  if (copy === 0) return css;
  return css
    .replace(/(?<![\w-])--[a-zA-Z]+|(?<=[\s,(>+~]|^)\.[a-zA-Z]+/g, `$&${copy}`)
    .replace(/(?<=#[\da-f]{5})[\da-f]\b/gi, (digit) => (Number.parseInt(digit, 16) ^ copy).toString(16));
}

/** Bootstrap, Bulma and Primer, formatted. They look built, so they have to be named to be judged. */
export function realCss(copies) {
  const sheets = Object.keys(SHEETS).flatMap((name) =>
    Array.from({ length: copies }, (_, copy) => [`${name}-${copy}.css`, copyOf(formatted(name), copy)]),
  );
  const megabytes = sheets.reduce((total, [, text]) => total + Buffer.byteLength(text), 0) / 1e6;
  return {
    cwd: folderWith(`css-${copies}`, Object.fromEntries(sheets)),
    files: sheets.map(([name]) => name),
    megabytes,
  };
}

export function cloneOf(repository, name) {
  const cwd = folderWith(name);
  git(cwd, "clone", "--quiet", repository, ".");
  return cwd;
}

export const commitOf = (cwd) => git(cwd, "rev-parse", "--short=7", "HEAD").trim();

/** Adds a styled component to five components, spread over the repository, and stages it. Each `edition` writes other text. */
export function changeFiveFiles(cwd, edition) {
  git(cwd, "reset", "--quiet", "--hard");
  const styled = git(cwd, "grep", "-l", "import styled", "--", "*.tsx").trim().split("\n");
  for (const step of [0, 1, 2, 3, 4]) {
    const component = `\nexport const Added${edition} = styled.a\`\n  color: var(--added-${step});\n  dispaly: block;\n\`;\n`;
    appendFileSync(join(cwd, styled[Math.floor((styled.length * step) / 5)]), component);
  }
  git(cwd, "add", "--update");
}

const PACKAGE_SIZE = 100;
const hex = (seed) => `#${((seed * 2654435761) % 0x1000000).toString(16).padStart(6, "0")}`;
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

const component = (id) => `import { useState } from "react";
import { total${id} } from "./model${id}";
import styles from "./view${id}.module.css";

export function View${id}({ items, onPick }: { items: { id: string; price: number }[]; onPick(id: string): void }) {
  const [open, setOpen] = useState(false);
  return (
    <section className={styles.card${id}} style={{ padding: ${(id % 7) * 4} }}>
      <button type="button" className="flex gap-2 rounded-md px-3" onClick={() => setOpen(!open)}>
        Order ${id}: {total${id}(items)}
      </button>
      {open && items.map(({ id, price }) => <a key={id} href={\`/items/\${id}\`} onClick={() => onPick(id)}>{price}</a>)}
    </section>
  );
}
`;
const stylesheet = (id) => `.card${id} {
  color: var(--color-${id % 60});
  margin: var(--space-${id % 12}) 0;
  border: 1px solid ${id % 20 === 0 ? hex(id) : "var(--color-0)"};
}
.card${id} button { outline: none; }
.card${id} button:focus-visible { box-shadow: 0 0 0 2px var(--color-1); }
`;
const model = (id) => `${lines(
  8,
  (step) => `export function step${id}x${step}(values: number[]): number[] {
  return values.filter((value) => value > ${step}).map((value) => value * ${id});
}`,
)}
export const total${id} = (items: { price: number }[]): number => items.reduce((sum, { price }) => sum + price, 0);
`;

/** A git repository of packages that all use one package of tokens, and that one app uses. No two of its files are alike. */
export function monorepo(count) {
  const files = {
    "package.json": JSON.stringify({ private: true, workspaces: ["packages/*"] }),
    "packages/tokens/package.json": JSON.stringify({ name: "@shop/tokens" }),
    "packages/tokens/theme.css": `:root {\n${lines(60, (step) => `  --color-${step}: ${hex(step)};`)}\n${lines(12, (step) => `  --space-${step}: ${step * 4}px;`)}\n}\n`,
  };
  const libraries = {};
  for (let first = 0; first < count; first += PACKAGE_SIZE) {
    libraries[`@shop/p${first}`] = "*";
    const home = `packages/p${first}`;
    files[`${home}/package.json`] = JSON.stringify({ name: `@shop/p${first}`, dependencies: { "@shop/tokens": "*" } });
    for (let id = first + 1; id < first + PACKAGE_SIZE; id += 3) {
      files[`${home}/src/view${id}.tsx`] = component(id);
      files[`${home}/src/view${id}.module.css`] = stylesheet(id);
      files[`${home}/src/model${id}.ts`] = model(id);
    }
  }
  files["packages/app/package.json"] = JSON.stringify({ name: "@shop/app", dependencies: libraries });
  const cwd = folderWith(`monorepo-${count}`, files);
  git(cwd, "init", "--quiet");
  return cwd;
}
