import { existsSync } from "node:fs";
import { messageOf, RunError } from "../model/errors.ts";
import { code, oneLine } from "../model/message.ts";
import { EXIT, type ExitCode } from "../model/verdict.ts";
import { VERSION } from "../model/version.ts";
import { didYouMean } from "../syntax/values/spelling.ts";
import { type Flags, parseArguments } from "./arguments.ts";
import { checkCommand } from "./check-command.ts";
import { designMdCommand } from "./design-md/command.ts";
import { HELP } from "./help.ts";
import { initCommand } from "./init-command.ts";
import { mergeCommand } from "./merge-command.ts";
import { explainCommand, rulesCommand } from "./rules-command.ts";
import { note, print } from "./streams.ts";

type Command = (words: readonly string[], flags: Flags) => ExitCode | Promise<ExitCode>;

/** Through functions of their own, so that only the one that runs is loaded. */
const COMMANDS = new Map<string, Command>([
  ["check", (words, flags) => checkCommand(words, flags)],
  ["init", (words, flags) => initCommand(words, flags)],
  ["merge", (words, flags) => mergeCommand(words, flags)],
  ["rules", (words, flags) => rulesCommand(words, flags)],
  ["explain", (words, flags) => explainCommand(words, flags)],
  ["design-md", (words, flags) => designMdCommand(words, flags)],
]);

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

function dispatch(args: readonly string[]): ExitCode | Promise<ExitCode> {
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
  const command = COMMANDS.get(first ?? "");
  if (command) return command(rest, flags);
  const hint = first === undefined || existsSync(first) ? "" : didYouMean(first, COMMANDS.keys());
  if (hint) throw new RunError(`unknown command ${code(first ?? "")}${hint}`);
  // The PDS reference checker takes its paths with no command before them.
  return checkCommand(words, flags);
}
