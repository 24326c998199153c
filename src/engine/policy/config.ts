import { isMap, isNode, parseDocument } from "yaml";
import * as z from "zod";
import { RENDER, RENDER_TARGET } from "../../browser/config.ts";
import { memoize } from "../../model/collections.ts";
import { Lines } from "../../model/lines.ts";
import { code, oneLine } from "../../model/message.ts";
import { LEVELS } from "../../model/verdict.ts";
import { CATALOG } from "../../packs/catalog.generated.ts";
import { readYaml } from "../../syntax/yaml/document.ts";
import { resolveInside } from "../../tree/paths.ts";
import { splitNames } from "./config-names.ts";
import { complaintAbout } from "./packs.ts";

/** A list, or its one member alone. */
function listOf<T extends z.ZodType<string, string>>(item: T): z.ZodType<string[], string | string[]> {
  return z.union([z.array(item), item]).transform((value): string[] => (typeof value === "string" ? [value] : value));
}

const GLOB = z.string().min(1).max(1000);
const PATH = z
  .string()
  .min(1)
  .refine((path) => resolveInside("", path) !== undefined, "expected a path inside the repository");
const SEVERITY = z.int().min(0).max(4);

function checkSelection(names: readonly string[], context: z.RefinementCtx): void {
  for (const message of names.flatMap((name) => complaintAbout(name) ?? []))
    context.addIssue({ code: "custom", message });
}

const TOKENS = z.strictObject({
  sources: listOf(GLOB).optional().describe("The files that hold the design tokens. By default they are found."),
  prefix: z.string().optional().describe("What the build puts before a token's name in its custom property."),
  external: listOf(GLOB)
    .optional()
    .describe("Custom properties that something outside the repository sets, such as --host-*."),
});

const RULE_SETTING = z.strictObject({
  severity: SEVERITY.optional(),
  options: z.record(z.string(), z.unknown()).optional(),
});

const OVERRIDE = z.strictObject({
  files: listOf(GLOB).optional().describe("Where it applies. By default, everywhere."),
  rules: z
    .record(z.string(), z.union([z.literal("off"), SEVERITY, RULE_SETTING]))
    .superRefine((rules, context) => {
      for (const id of Object.keys(rules)) {
        const isRegistry = /^(core|web):/.test(id);
        const message = isRegistry
          ? `${code(id)} is a registry rule, which only a waiver can excuse`
          : complaintAbout(id);
        if (message) context.addIssue({ code: "custom", message, path: [id] });
      }
    })
    .describe("By pack or pack rule: off, a severity from 0 to 4, or a severity and options."),
});

const COMMON = z.strictObject({
  $schema: z.string().optional(),
  rules: listOf(z.string().superRefine((text, context) => checkSelection(splitNames(text), context)))
    .optional()
    .describe("Packs, or single pack rules, to run."),
  registry: PATH.optional().describe("The RULES.md of a PDS registry."),
  contract: PATH.optional().describe("The CONTRACT artifact that system rules are judged against."),
  waivers: PATH.optional().describe("The waiver file. By default, the one that the contract names."),
  level: z.enum(LEVELS).optional().describe("The conformance level to verify."),
  tokens: z
    .union([TOKENS, listOf(GLOB)])
    .optional()
    .describe("Where the tokens are and how they are named. A list is short for sources."),
  ignore: listOf(GLOB).optional().describe("Files that are not judged. They still define tokens."),
  include: listOf(GLOB)
    .optional()
    .describe("Files that are judged although they look generated, vendored or like tests."),
  overrides: z.array(OVERRIDE).optional().describe("Changes to pack rules, by path. A later entry wins."),
  render: z
    .union([RENDER, listOf(RENDER_TARGET)])
    .optional()
    .describe("What to open in a browser, and how. A list is short for pages."),
  reviewers: listOf(z.string().regex(/^(github:|@)?[\w-]+$/, "expected a GitHub login"))
    .optional()
    .describe("GitHub logins that may counter-sign a waiver."),
  "block-at": z.int().min(1).max(4).optional().describe("The lowest severity that blocks. The default is 3."),
});

/** With each pack's section, under the pack's name. */
export const CONFIG_SCHEMA = COMMON.extend(
  Object.fromEntries(CATALOG.flatMap(({ pack }) => (pack.config ? [[pack.name, pack.config.optional()]] : []))),
);

export type Config = z.output<typeof COMMON> & Readonly<Record<string, unknown>>;
export type Override = z.output<typeof OVERRIDE>;

export function parseConfig(text: string, path: string): Config {
  const lines = new Lines(text);
  const config = readYaml(
    { text, siteOf: (offset) => `${oneLine(path)}:${lines.position(offset).line}` },
    CONFIG_SCHEMA,
  );
  // Extending by names that are not literals hides the common keys from the compiler.
  return config as Config;
}

/** Gives `file:line` of a key, in a config that parses. */
export function siteFinder(text: string, path: string): (keys: readonly (string | number)[]) => string {
  const parsed = memoize((source: string) => ({ document: parseDocument(source), lines: new Lines(source) }));
  return (keys) => {
    const { document, lines } = parsed(text);
    const parent = document.getIn(keys.slice(0, -1), true);
    const key = isMap(parent) ? parent.items.find((pair) => String(pair.key) === keys.at(-1))?.key : undefined;
    return `${oneLine(path)}:${lines.position((isNode(key) && key.range?.[0]) || 0).line}`;
  };
}
