import { isJsonObject, type JsonObject, type Manifest } from "../model/facts.ts";
import { hasFewValues, parseJson } from "./json.ts";

const DEPENDENCY_KEYS = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"] as const;
const LONGEST_COMMAND = 2000;
const TOOLS = /^(node|npm|pnpm|yarn|bun|deno)$/;
const ENTRY_KEYS = ["exports", "files", "style", "module"] as const;
/** Where a command puts its result, as Tailwind, PostCSS, Sass and the shell spell it. */
const OUTPUT = /(?<=(?:\s(?:-o|--out(?:put|file)?)[ =]|\s> ?|\.s[ac]ss[: ]|\.less )["']?)[\w./-]+\.s?css\b/g;

/** A `package.json` that does not parse still marks where a package begins. */
export function readManifest(text: string): Manifest {
  const manifest = parseOrEmpty(text);
  // A theme or an extension names its host, which supplies variables as a library does.
  const hosts = Object.keys(isJsonObject(manifest.engines) ? manifest.engines : {}).filter((name) => !TOOLS.test(name));
  const commands = Object.values(isJsonObject(manifest.scripts) ? manifest.scripts : {}).map(String);
  const hasEntry = ENTRY_KEYS.some((key) => manifest[key] !== undefined) || hasMainToImport(manifest, commands);
  return {
    name: typeof manifest.name === "string" ? manifest.name : undefined,
    dependencies: [...dependenciesIn(manifest), ...hosts],
    published: manifest.private !== true && hasEntry,
    outputs: commands.flatMap(outputsOf),
  };
}

/** `npm init` writes `index.js` into every project, and the `main` of a server or of an Electron app is there to be run. */
function hasMainToImport(manifest: JsonObject, commands: readonly string[]): boolean {
  const { main } = manifest;
  if (typeof main !== "string" || main === "index.js" || dependenciesIn(manifest).includes("electron")) return false;
  return !commands.some((command) => [".", main].some((file) => command.endsWith(`node ${file}`)));
}

/** A file that the command names twice is rewritten in place, and so is a source. */
function outputsOf(command: string): string[] {
  const isCompiled = (path: string, before: string): boolean =>
    !/\.(s[ac]ss|less) $/.test(before) || (path.endsWith(".css") && /\b(sass|lessc)\s[^&|;]*$/.test(before));
  return [...command.slice(0, LONGEST_COMMAND).matchAll(OUTPUT)].flatMap(({ 0: path, index }) =>
    isCompiled(path, command.slice(0, index)) && !command.slice(0, index).includes(path) ? path : [],
  );
}

export function dependenciesIn(manifest: JsonObject): string[] {
  return DEPENDENCY_KEYS.map((key) => manifest[key]).flatMap((list) => (isJsonObject(list) ? Object.keys(list) : []));
}

export function parseOrEmpty(text: string): JsonObject {
  if (!hasFewValues(text)) return {};
  try {
    const value: unknown = JSON.parse(text);
    return isJsonObject(value) ? value : {};
  } catch {
    // Some tools take comments and trailing commas here too.
    const { root, problem } = parseJson(text);
    return !problem && isJsonObject(root?.value) ? root.value : {};
  }
}
