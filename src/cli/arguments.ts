import { type ParseArgsConfig, parseArgs } from "node:util";
import { RunError } from "../model/errors.ts";
import { code, listOf } from "../model/message.ts";
import { didYouMean } from "../syntax/values/spelling.ts";

type Table = NonNullable<ParseArgsConfig["options"]>;

const TEXT = { type: "string" } as const;
const LIST = { type: "string", multiple: true } as const;
const SWITCH = { type: "boolean" } as const;

const EVERYWHERE = { help: { type: "boolean", short: "h" }, version: { type: "boolean", short: "v" } } as const;
const POLICY = { config: TEXT, registry: TEXT };
const FORMAT = { format: TEXT, json: SWITCH };
const REPORT = { ...FORMAT, output: TEXT };
const CHANGE = { base: TEXT, staged: SWITCH, "new-only": SWITCH };
const FIXING = { fix: SWITCH, "dry-run": SWITCH };
const SAVING = { output: TEXT, force: SWITCH };
const PDS = { contract: TEXT, waivers: TEXT, level: TEXT, surface: TEXT };
const PACKS = { ledger: TEXT, impeccable: TEXT, "detector-baseline": TEXT };
const PAGES = {
  render: LIST,
  frame: LIST,
  pictures: TEXT,
  "render-base": LIST,
  "render-blocks": SWITCH,
  baseline: TEXT,
  browser: TEXT,
  shard: TEXT,
};

/** The flags of each command. */
const TABLES = {
  check: { rules: LIST, ...CHANGE, ...FIXING, ...POLICY, ...REPORT, ...PDS, ...PACKS, ...PAGES, "no-render": SWITCH },
  init: POLICY,
  merge: REPORT,
  rules: { rules: LIST, ...POLICY, ...FORMAT },
  explain: POLICY,
  tokens: { config: TEXT, ...FORMAT },
  figma: { ...SAVING, variables: SWITCH },
  "design-md summary": {},
  "design-md write": { ...POLICY, ...SAVING },
  "design-md convert": { ...SAVING, keep: SWITCH },
  "design-md export": { ...SAVING, format: TEXT },
} satisfies Record<string, Table>;

/** Flags may come before the command, so the line is split into flags and words by all of them. */
const OPTIONS = { ...EVERYWHERE, ...TABLES.check, ...TABLES.figma, ...TABLES["design-md convert"] } satisfies Table;

type CommandName = keyof typeof TABLES;
export type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];

export interface Arguments {
  readonly flags: Flags;
  readonly words: readonly string[];
}

/** A token's name looks like a flag, so after `tokens` only that command's own flags are taken for one. */
function withNamesApart(args: readonly string[]): readonly string[] {
  if (args[0] !== "tokens" || args.includes("--")) return args;
  const own = Object.keys({ ...EVERYWHERE, ...TABLES.tokens });
  const isName = (arg: string): boolean => /^-[-\d.]/.test(arg) && !own.includes(arg.slice(2).replace(/=.*/s, ""));
  return [...args.filter((arg) => !isName(arg)), "--", ...args.filter(isName)];
}

export function parseArguments(typed: readonly string[]): Arguments {
  const args = withNamesApart(typed);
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
      const written = rawName.startsWith("--") ? rawName : (args[token.index] ?? rawName);
      throw new RunError(
        `unknown option ${code(written)}${didYouMean(written, flags) || `; see ${code("design-check --help")}`}`,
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

/** A flag that the command would ignore is a mistake of the user's. */
export function assertFlagsApply(command: CommandName, flags: Flags): void {
  const stray = Object.keys(flags).find((name) => !Object.hasOwn(TABLES[command], name));
  if (stray === undefined) return;
  const owners = Object.entries(TABLES).flatMap(([name, table]) => (Object.hasOwn(table, stray) ? code(name) : []));
  throw new RunError(`${code(`--${stray}`)} does not apply to ${code(command)}; it is for ${listOf(owners, "and", 9)}`);
}

/** Refuses flags of `check` that mean nothing without another, or that contradict each other. */
export function assertFlagsAgree(flags: Flags): void {
  if (flags["dry-run"] && !flags.fix) throw new RunError(`${code("--dry-run")} needs ${code("--fix")}`);
  if (flags["new-only"] && flags.base === undefined && !flags.staged)
    throw new RunError(
      `${code("--new-only")} needs a change to judge: add ${code("--staged")} or ${code("--base REF")}`,
    );
  const forPages = flags["no-render"] && Object.keys(flags).find((name) => name !== "browser" && name in PAGES);
  if (forPages) throw new RunError(`${code("--no-render")} and ${code(`--${forPages}`)} disagree; pass one`);
}
