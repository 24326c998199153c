// Bundles what the source uses of each library, and gathers their licences.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { IN_MEMORY, ROOT } from "./settings.mjs";

/** Packages that share much of their code share a file. */
const FAMILIES = [
  [/^@(actions|octokit)\//, "github"],
  [/^(mdast|micromark)/, "markdown"],
  [/^(htmlparser2|entities)/, "html"],
];

export function libraryOf(specifier) {
  return FAMILIES.find(([pattern]) => pattern.test(specifier))?.[1] ?? specifier.split("/")[0].replace("@", "");
}

/** `used` holds the members that are taken from each specifier. The file exports them by specifier. */
export async function libraryFrom(used) {
  const lists = [...used].sort().map(([specifier, members], at) => {
    const names = [...members].sort().map((member) => [member, `${member}$${at}`]);
    return {
      imports: `import { ${names.map((pair) => pair.join(" as "))} } from "${specifier}";`,
      entry: `"${specifier}": { ${names.map((pair) => pair.join(": "))} }`,
    };
  });
  const contents = `${lists.map(({ imports }) => imports).join("\n")}\nmodule.exports = { ${lists.map(({ entry }) => entry)} };`;
  const { outputFiles, metafile } = await build({ ...IN_MEMORY, stdin: { contents, resolveDir: ROOT } });
  return { text: outputFiles[0].text, metafile };
}

/** The licence of every package that left code in the bundle. */
export function licences(metafiles) {
  const inputs = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs));
  const kept = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path);
  const folders = new Set(kept.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const texts = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
    const file = readdirSync(join(ROOT, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    // A package that only names its licence gets the standard text.
    const path = file ? join(ROOT, folder, file) : join(ROOT, "scripts/licenses", `${license}.txt`);
    if (!existsSync(path)) throw new Error(`${name} has no licence file to ship with it, and ${path} is missing`);
    const text = readFileSync(path, "utf8").replaceAll("\r\n", "\n");
    return `${name} ${version} (${license})\n\n${text.trim()}\n`;
  });
  return texts.join(`\n${"-".repeat(80)}\n\n`);
}
