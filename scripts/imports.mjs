// Holds the architecture: a layer imports only the layers above it, the model touches nothing outside its files, and the engine knows no pack.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";

const LAYERS = [
  "model",
  "tree",
  "syntax",
  "workspace",
  "semantic",
  "browser",
  "packs",
  "engine",
  "report",
  "github",
  "cli",
  "action",
];
/** What a layer may not import although the order would let it. */
const FORBIDDEN = {
  // Figma's package holds only types.
  model: /^(?!node:crypto$|@figma\/rest-api-spec$|\.\.\/\.\.\/package\.json$|\.\/)/,
  semantic: /^node:(fs|child_process|net|http)/,
  packs: /^@(actions|octokit)\//,
  // A pack is reached through the catalog, so that the engine knows none by name.
  engine: /\/packs\/[\w-]+\//,
  cli: /^@(actions|octokit)\/|\/github\//,
  action: /\/cli\//,
};

export function violations(files) {
  return Object.entries(files).flatMap(([path, text]) => {
    const [layer] = path.split("/");
    if (!LAYERS.includes(layer)) return [`${path} is in no layer`];
    const specifiers = [...text.matchAll(/(?:^(?:import|export|\})[^\n"]* from |import\()"([^"]+)"/gm)].map(
      ([, specifier]) => specifier,
    );
    return specifiers.flatMap((specifier) => {
      const [target] = specifier.startsWith(".") ? posix.join(posix.dirname(path), specifier).split("/") : [];
      const isWrong = LAYERS.indexOf(target) > LAYERS.indexOf(layer) || FORBIDDEN[layer]?.test(specifier);
      return isWrong ? [`${path} may not import ${specifier}`] : [];
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const source = new URL("../src/", import.meta.url);
  const paths = readdirSync(source, { recursive: true }).filter((path) => /(?<!\.d)\.ts$/.test(path));
  const found = violations(
    Object.fromEntries(paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(new URL(path, source), "utf8")])),
  );
  console.log(found.length > 0 ? found.join("\n") : `Imports point the right way in ${paths.length} files.`);
  process.exitCode = found.length > 0 ? 1 : 0;
}
