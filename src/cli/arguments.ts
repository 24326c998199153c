import { type ParseArgsConfig, parseArgs } from "node:util";
import { RunError } from "../model/errors.ts";
import { code, listOf } from "../model/message.ts";
import { didYouMean } from "../syntax/values/spelling.ts";

const OPTIONS = {
  rules: { type: "string", multiple: true },
  registry: { type: "string" },
  contract: { type: "string" },
  waivers: { type: "string" },
  ledger: { type: "string" },
  surface: { type: "string" },
  level: { type: "string" },
  config: { type: "string" },
  impeccable: { type: "string" },
  "detector-baseline": { type: "string" },
  base: { type: "string" },
  render: { type: "string", multiple: true },
  frame: { type: "string", multiple: true },
  pictures: { type: "string" },
  "render-base": { type: "string", multiple: true },
  "render-blocks": { type: "boolean" },
  baseline: { type: "string" },
  browser: { type: "string" },
  shard: { type: "string" },
  format: { type: "string" },
  json: { type: "boolean" },
  output: { type: "string" },
  force: { type: "boolean" },
  keep: { type: "boolean" },
  fix: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const satisfies ParseArgsConfig["options"];

export type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];

export interface Arguments {
  readonly flags: Flags;
  readonly words: readonly string[];
}

export function parseArguments(args: readonly string[]): Arguments {
  const { tokens } = parseArgs({
    args: [...args],
    options: OPTIONS,
    allowPositionals: true,
    strict: false,
    tokens: true,
  });
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(OPTIONS, name)) {
      const flags = Object.keys(OPTIONS).map((known) => `--${known}`);
      const typed = rawName.startsWith("--") ? rawName : (args[token.index] ?? rawName);
      throw new RunError(
        `unknown option ${code(typed)}${didYouMean(typed, flags) || `; see ${code("design-check --help")}`}`,
      );
    }
    const takesValue = OPTIONS[name as keyof typeof OPTIONS].type === "string";
    if (takesValue && (!value || (!inlineValue && /^-./.test(value))))
      throw new RunError(`${code(rawName)} needs a value`);
    if (!takesValue && value !== undefined) throw new RunError(`${code(rawName)} takes no value`);
  }
  const { values, positionals } = parseArgs({ args: [...args], options: OPTIONS, allowPositionals: true });
  return { flags: values, words: positionals };
}

/** A flag's value as one of its choices, in any letter case. */
export function choice<T extends string>(
  flag: string,
  value: string | undefined,
  choices: readonly T[],
): T | undefined {
  const chosen = choices.find((each) => each.toLowerCase() === value?.toLowerCase());
  if (value === undefined || chosen) return chosen;
  throw new RunError(
    `${code(flag)} takes ${listOf(choices, "or", 9)}, not ${code(value)}${didYouMean(value, choices)}`,
  );
}
