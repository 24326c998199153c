import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { check } from "../../engine/check.ts";
import { loadPolicy } from "../../engine/policy/policy.ts";
import { PolicyFiles } from "../../engine/policy/policy-files.ts";
import {
  type DesignMd,
  KEEP_MARKER,
  SPEC_MARKER,
  TOKEN_GROUPS,
  type TokenGroup,
  tokensIn,
} from "../../model/design-md.ts";
import { RunError } from "../../model/errors.ts";
import { findingLine } from "../../model/finding-lines.ts";
import { code, listOf, plural } from "../../model/message.ts";
import { EXIT, type ExitCode } from "../../model/verdict.ts";
import { analysisOf } from "../../semantic/analysis.ts";
import { withTailwind } from "../../semantic/tailwind/load.ts";
import { frontmatterOf } from "../../syntax/frontmatter.ts";
import { readDesignMd } from "../../syntax/tokens/design-md/document.ts";
import { diskAt } from "../../tree/disk.ts";
import { memoryTree } from "../../tree/memory-tree.ts";
import { decode, encodeLike } from "../../tree/text.ts";
import { workTree } from "../../tree/work-tree.ts";
import { FactStore } from "../../workspace/fact-store.ts";
import { loadWorkspace } from "../../workspace/load.ts";
import { assertFlagsApply, choice, type Flags } from "../arguments.ts";
import { note, print } from "../streams.ts";
import { openWorkspace, policyRequest } from "../workspace.ts";
import { convert } from "./conversion.ts";
import { toCss } from "./export-css.ts";
import { toDtcg } from "./export-dtcg.ts";
import { fromTokens } from "./from-tokens.ts";
import { save } from "./output.ts";
import type { Sheet } from "./sheet.ts";

type Action = (words: readonly string[], flags: Flags) => ExitCode | Promise<ExitCode>;

const ACTIONS = { summary, write, convert: convertFile, export: exportFile } satisfies Record<string, Action>;
const NOUNS: Readonly<Record<TokenGroup, readonly [string, string?]>> = {
  colors: ["colour"],
  typography: ["type style"],
  rounded: ["radius", "radii"],
  spacing: ["spacing token"],
  components: ["component"],
};

export function designMdCommand([first = "summary", ...words]: readonly string[], flags: Flags): ReturnType<Action> {
  const action = choice("design-md", first, Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]) ?? "summary";
  assertFlagsApply(`design-md ${action}`, flags);
  return ACTIONS[action](words, flags);
}

function summary(words: readonly string[]): ExitCode {
  const { path, text } = open(words);
  const document = readDesignMd(text);
  const [fault] = document?.faults ?? [];
  if (fault) throw new RunError(`${code(path)} cannot be read: ${fault.cause}`);
  const without = text.startsWith(KEEP_MARKER)
    ? "kept in the legacy form"
    : document
      ? "in prose alone"
      : "not about a design system";
  const said =
    document?.form === "spec" ? counted((group) => tokensIn(document, group).length) : `no tokens: it is ${without}`;
  print(`${path} has ${said}.\n`);
  return EXIT.pass;
}

async function write(paths: readonly string[], flags: Flags): Promise<ExitCode> {
  const workspace = await openWorkspace(paths);
  const { root, git, cwd } = workspace;
  const [tree, disk] = [await workTree(root, { git, named: workspace.paths, comparable: false }), diskAt(root)];
  const { settings } = await loadPolicy(new PolicyFiles(tree, disk), policyRequest(flags, workspace));
  const loaded = await loadWorkspace(tree, { settings, store: new FactStore(), disk });
  const analysis = await withTailwind(analysisOf(loaded), new Map());
  const manifest = analysis.judged.find(({ path }) => resolve(root, path) === resolve(cwd, "package.json"))?.facts
    .manifest;
  const { text, sheet, leftOut } = fromTokens(analysis, manifest?.name ?? basename(cwd));
  if (sheet.size === 0)
    throw new RunError("no colour, type, radius or spacing token was found, so there is nothing to write");
  const output = flags.output ?? defaultPath();
  save(output, text, flags.force ?? false);
  tell(output, sheet);
  tellLeftOut(leftOut, "DESIGN.md");
  return EXIT.pass;
}

async function convertFile(words: readonly string[], { output, force = false, keep }: Flags): Promise<ExitCode> {
  const { path, ...source } = open(words);
  const isKept = source.text.startsWith(KEEP_MARKER);
  const text = (isKept ? source.text.slice(KEEP_MARKER.length).trimStart() : source.text).replaceAll("\r\n", "\n");
  const document = readDesignMd(text);
  if (document?.strayFrontMatter || document?.faults.length) {
    await reportsFaults(path, source.text);
    return EXIT.findings;
  }
  const front = frontmatterOf(text);
  if (keep && (front || document?.form === "spec"))
    throw new RunError(`${code(path)} has YAML, so it is not in the legacy form that ${code("--keep")} marks`);
  const converted = keep || document?.form === "spec" ? undefined : convert(text, basename(dirname(resolve(path))));
  if (!document && converted?.sheet.size === 0)
    throw new RunError(
      `${code(path)} has neither the sections nor the values of a design system, so it was left alone`,
    );
  const result = converted?.text ?? (keep ? `${KEEP_MARKER}\n${text}` : marked(text));
  const saved = source.text.includes("\r\n") ? result.replaceAll("\n", "\r\n") : result;
  const target = output ?? (force ? path : "-");
  if (saved === source.text && output === undefined) note(`${code(path)} is already ${keep ? "marked" : "converted"}`);
  else {
    const content = target === "-" ? saved : encodeLike(source.bytes, saved);
    if (content === undefined)
      throw new RunError(`${code(path)} cannot be written back in its encoding; save it as UTF-8`);
    save(target, content, force);
    if (converted) tell(target, converted.sheet);
    if (!output && !force) note(`nothing was changed; pass ${code("--force")} to replace ${code(path)} with this`);
  }
  return EXIT.pass;
}

/** A file that is in the format already lacks at most the marker. */
function marked(text: string): string {
  const front = frontmatterOf(text);
  if (!front) return `---\n${SPEC_MARKER}\nversion: alpha\n---\n\n${text}`;
  return text.startsWith(SPEC_MARKER, front.start) ? text : `---\n${SPEC_MARKER}\n${text.slice(front.start)}`;
}

async function exportFile(words: readonly string[], { format, output = "-", force = false }: Flags): Promise<ExitCode> {
  const target = choice("--format", format, ["dtcg", "css"]) ?? (/\.css$/i.test(output) ? "css" : "dtcg");
  const { path, text } = open(words);
  if (await reportsFaults(path, text)) return EXIT.findings;
  const document: DesignMd | undefined = readDesignMd(text);
  if (!document || TOKEN_GROUPS.every((group) => tokensIn(document, group).length === 0))
    throw new RunError(
      `${code(path)} has no tokens to export; ${code("design-check design-md convert")} takes them from its prose`,
    );
  const exported = target === "css" ? toCss(document) : toDtcg(document);
  save(output, exported.text, force);
  tellLeftOut(exported.leftOut, target.toUpperCase());
  return EXIT.pass;
}

/** Prints the faults that would lose a token without a word, and says whether there were any. */
async function reportsFaults(path: string, text: string): Promise<boolean> {
  const rules = [
    "broken-ref",
    "invalid-value",
    "invalid-yaml",
    "duplicate-key",
    "name-collision",
    "unknown-key",
    "missing-tokens",
  ];
  const policy = { rules: rules.map((rule) => `design-md:${rule}`) };
  const { findings } = await check({ head: memoryTree({ "DESIGN.md": text }), policy, now: new Date() });
  const faults = findings.filter(({ verdict }) => verdict === "VIOLATION");
  for (const fault of faults) print(`${findingLine({ ...fault, path })}\n`, "stderr");
  if (faults.length > 0) note(`nothing was written; mend ${plural(faults.length, "fault")} in ${code(path)} first`);
  return faults.length > 0;
}

/** In whatever letter case the folder has it. */
function defaultPath(): string {
  return (
    readdirSync(".")
      .sort()
      .find((name) => name.toLowerCase() === "design.md") ?? "DESIGN.md"
  );
}

function open([path = defaultPath(), extra]: readonly string[]): { path: string; bytes: Buffer; text: string } {
  if (extra !== undefined) throw new RunError(`name one file to read, and the one to write with ${code("--output")}`);
  if (!existsSync(path) || !statSync(path).isFile())
    throw new RunError(
      `${code(path)} is not a file; ${code("design-check design-md write")} makes one from the repository's tokens`,
    );
  const bytes = readFileSync(path);
  return { path, bytes, text: decode(bytes) };
}

function counted(countOf: (group: TokenGroup) => number): string {
  const counts = TOKEN_GROUPS.flatMap((group) => (countOf(group) > 0 ? plural(countOf(group), ...NOUNS[group]) : []));
  return listOf(counts, "and", counts.length) || "no tokens";
}

function tell(path: string, sheet: Sheet): void {
  const counts = counted((group) => (group === "components" ? 0 : sheet[group].size));
  note(path === "-" ? `found ${counts}` : `wrote ${code(path)} with ${counts}`);
}

function tellLeftOut(names: readonly string[], target: string): void {
  if (names.length > 0)
    note(
      `left out ${plural(names.length, "value")} that ${target} cannot say: ${listOf(
        names.map((name) => code(name)),
        "and",
        6,
      )}`,
    );
}
