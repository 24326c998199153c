// Gathers the licences of the libraries in a bundle.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of every package that left code in the bundle. The paths of esbuild's `metafile` are from `root`. */
export function licences(metafile, root) {
  const inputs = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs));
  const kept = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path);
  const folders = new Set(
    kept.flatMap((path) => /node_modules\/(.*node_modules\/)?(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const texts = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
    const file = readdirSync(join(root, folder))
      .sort()
      .find((entry) => /^licen[cs]e/i.test(entry));
    // A package that only names its licence gets the standard text.
    const path = file ? join(root, folder, file) : join(root, "scripts/licenses", `${license}.txt`);
    if (!existsSync(path)) throw new Error(`${name} has no licence file to ship with it, and ${path} is missing`);
    const text = readFileSync(path, "utf8").replaceAll("\r\n", "\n");
    return `${name} ${version} (${license})\n\n${text.trim()}\n`;
  });
  return texts.join(`\n${"-".repeat(80)}\n\n`);
}
