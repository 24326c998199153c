import { existsSync } from "node:fs";
import { messageOf, RunError } from "../model/errors.ts";
import { code, oneLine } from "../model/message.ts";
import { EXIT, type ExitCode } from "../model/verdict.ts";
import { VERSION } from "../model/version.ts";
import { didYouMean } from "../syntax/values/spelling.ts";
import { assertFlagsApply, type Flags, parseArguments } from "./arguments.ts";
import { HELP } from "./help.ts";
import { note, print } from "./streams.ts";

type Command = (words: readonly string[], flags: Flags) => ExitCode | Promise<ExitCode>;

/** Only the command that runs is loaded. */
const COMMANDS = {
  check: async () => (await import("./check-command.ts")).checkCommand,
  init: async () => (await import("./init-command.ts")).initCommand,
  merge: async () => (await import("./merge-command.ts")).mergeCommand,
  rules: async () => (await import("./rules-command.ts")).rulesCommand,
  tokens: async () => (await import("./tokens-command.ts")).tokensCommand,
  explain: async () => (await import("./rules-command.ts")).explainCommand,
  "design-md": async () => (await import("./design-md/command.ts")).designMdCommand,
  figma: async () => (await import("./figma-command.ts")).figmaCommand,
} satisfies Record<string, () => Promise<Command>>;
const NAMES = Object.keys(COMMANDS) as (keyof typeof COMMANDS)[];

export async function runCommandLine(args: readonly string[]): Promise<ExitCode> {
  try {
    return await dispatch(args);
  } catch (error) {
    const prefix = error instanceof RunError ? "" : "the run failed unexpectedly: ";
    note(prefix + oneLine(messageOf(error)));
    if (process.env.DESIGN_CHECK_DEBUG) console.error(error);
    return EXIT.failed;
  }
}

async function dispatch(args: readonly string[]): Promise<ExitCode> {
  const { flags, words } = parseArguments(args);
  const [first, ...rest] = words;
  if (flags.version || flags.help || first === "help") {
    print(flags.version ? `${VERSION}\n` : HELP);
    return EXIT.pass;
  }
  if (args.length === 0) {
    print(HELP, "stderr");
    return EXIT.failed;
  }
  const named = NAMES.find((name) => name === first);
  const hint = named || first === undefined || existsSync(first) ? "" : didYouMean(first, NAMES);
  if (hint) throw new RunError(`unknown command ${code(first ?? "")}${hint}`);
  // The PDS reference checker takes its paths with no command before them.
  const name = named ?? "check";
  // Its flags depend on the word after it.
  if (name !== "design-md") assertFlagsApply(name, flags);
  const command = await COMMANDS[name]();
  return command(named ? rest : words, flags);
}
