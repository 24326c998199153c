import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CONFIG_PATHS } from "../engine/policy/config-names.ts";
import { RECOMMENDED } from "../engine/policy/packs.ts";
import { groupBy, unique } from "../model/collections.ts";
import { RunError } from "../model/errors.ts";
import { plainPath } from "../model/finding-lines.ts";
import { code, listOf, plural } from "../model/message.ts";
import { isInspected, type Report } from "../model/report.ts";
import { EXIT, type ExitCode } from "../model/verdict.ts";
import { headlineOf } from "../report/headline.ts";
import { extensionOf } from "../tree/paths.ts";
import type { Flags } from "./arguments.ts";
import { judgeWorkspace } from "./check-command.ts";
import { workflowFor } from "./init-workflow.ts";
import { print } from "./streams.ts";
import { fromCwd, openWorkspace } from "./workspace.ts";

const WORKFLOW_PATH = ".github/workflows/design-check.yml";
const LANGUAGES: Readonly<Record<string, string>> = {
  ".css": "CSS",
  ".scss": "SCSS",
  ".less": "Less",
  ".htm": "HTML",
  ".vue": "Vue",
  ".svelte": "Svelte",
  ".astro": "Astro",
  ".twig": "Twig",
  ".liquid": "Liquid",
};

/** Says what the project is made of, and writes a workflow and a config where there are none. */
export async function initCommand(words: readonly string[], flags: Flags): Promise<ExitCode> {
  if (words.length > 0) throw new RunError(`${code("init")} takes no arguments; run it inside the repository`);
  const workspace = { ...(await openWorkspace([])), paths: [""] };
  // As for the HTML report, whose inventory names the packages of styles.
  const { report } = await judgeWorkspace(workspace, {
    ...flags,
    rules: [RECOMMENDED],
    base: undefined,
    format: "html",
  });
  const create = (path: string, rivals: readonly string[], text: string): string => {
    const present = rivals.find((rival) => existsSync(join(workspace.root, rival)));
    if (present) return `Kept ${fromCwd(workspace, present)}, which is already there.`;
    mkdirSync(dirname(join(workspace.root, path)), { recursive: true });
    writeFileSync(join(workspace.root, path), text, { flag: "wx" });
    return `Wrote ${fromCwd(workspace, path)}.`;
  };
  const { text, remedy } = headlineOf(report);
  const lines = [
    ...describeProject(report),
    "",
    create("design-check.yml", CONFIG_PATHS, configFor(report)),
    create(
      WORKFLOW_PATH,
      [WORKFLOW_PATH, WORKFLOW_PATH.replace(/yml$/, "yaml")],
      workflowFor(report.inventory?.packages ?? []),
    ),
    "",
    "In the workflow, OWNER stands for the account that hosts design-check.",
    `Today: ${text}.${remedy ? ` ${remedy}.` : ""}`,
    "Only what a pull request adds will stop it.",
    "See it all with: design-check --format html --output design-report.html",
  ];
  print(`${lines.join("\n")}\n`);
  return EXIT.pass;
}

function describeProject({ coverage, tokenSources, stack, inventory }: Report): string[] {
  const sources = coverage.filter((file) => isInspected(file) && (file.kind === "styles" || file.kind === "markup"));
  const languages = [
    ...groupBy(sources, ({ path }) => LANGUAGES[extensionOf(path)] ?? extensionOf(path).slice(1).toUpperCase()),
  ];
  const absent = (inventory?.packages ?? []).filter(({ isInstalled }) => !isInstalled);
  const found =
    tokenSources.length > 0
      ? plural(tokenSources.length, "source")
      : absent.length > 0
        ? "none in the repository"
        : "none found";
  const unread = unique(coverage.filter(({ state }) => state === "unsupported").map(({ reason = "" }) => reason));
  return [
    `Files:  ${
      languages
        .sort(([, a], [, b]) => b.length - a.length)
        .map(([name, files]) => `${files.length} ${name}`)
        .join(", ") || "no styles or markup"
    }`,
    ...(stack.length > 0 ? [`Stack:  ${stack.join(", ")}`] : []),
    ...(unread.length > 0 ? [`Note:   ${listOf(unread)}`] : []),
    `Tokens: ${found}`,
    ...tokenSources
      .slice(0, 20)
      .map(
        ({ path, tokens, format, external }) =>
          `  ${plainPath(path)}: ${tokens}, ${format}${external ? ", external" : ""}`,
      ),
    ...absent.map(({ name }) => `  ${plainPath(name)}: a package of styles, not installed here, so not read`),
  ];
}

/** The sources are left as comments: found anew on each run, they cannot fall out of step. */
function configFor({ tokenSources }: Report): string {
  const sources = tokenSources.toSorted((a, b) => b.tokens - a.tokens).slice(0, 5);
  const lines = [
    "# With strict in its place, every new value that is not a token blocks too.",
    `rules: ${RECOMMENDED}`,
    "",
    ...(sources.length > 0
      ? ["# Tokens are found on each run. To use only certain files, list them:", "# tokens:"]
      : []),
    ...sources.map(({ path }) => `#   - ${JSON.stringify(path)}`),
    "# ignore: [legacy/]",
    "# team:",
    "#   no-important: { important: true, message: Use a cascade layer. }",
  ];
  return `${lines.join("\n")}\n`;
}
