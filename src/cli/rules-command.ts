import { PACK_NAMES } from "../engine/policy/packs.ts";
import { loadPolicy, type Policy } from "../engine/policy/policy.ts";
import { PolicyFiles } from "../engine/policy/policy-files.ts";
import { RunError } from "../model/errors.ts";
import { code, listOf } from "../model/message.ts";
import type { Rule } from "../model/rule.ts";
import { EXIT, type ExitCode } from "../model/verdict.ts";
import type { BoundRule } from "../packs/detector.ts";
import {
  describeRule,
  explainRule,
  type RuleDescription,
  renderChecklist,
  renderNeverLine,
  renderRuleList,
} from "../report/rule-text.ts";
import { didYouMean } from "../syntax/values/spelling.ts";
import { diskAt } from "../tree/disk.ts";
import { workTree } from "../tree/work-tree.ts";
import { choice, type Flags } from "./arguments.ts";
import { print } from "./streams.ts";
import { openWorkspace, policyRequest } from "./workspace.ts";

const RENDERERS = {
  text: renderRuleList,
  json: (rules: readonly RuleDescription[]): string => `${JSON.stringify(rules, null, 2)}\n`,
  markdown: (rules: readonly RuleDescription[]): string => rules.map(explainRule).join("\n"),
  checklist: renderChecklist,
  never: renderNeverLine,
} as const;
const FORMATS = Object.keys(RENDERERS) as (keyof typeof RENDERERS)[];

/** The policy here, with every pack unless some are named. */
async function knownRules(flags: Flags): Promise<Policy> {
  const workspace = await openWorkspace([]);
  const { root, git, paths } = workspace;
  const files = new PolicyFiles(await workTree(root, { git, named: paths, comparable: false }), diskAt(root));
  const policy = await loadPolicy(files, policyRequest({ ...flags, rules: flags.rules ?? [...PACK_NAMES] }, workspace));
  if (policy.stamp.refused) throw new RunError(policy.stamp.refused);
  return policy;
}

function describe({ rule, binding }: BoundRule, { blockAt }: Policy): RuleDescription {
  return describeRule(rule, binding?.detector, blockAt);
}

export async function rulesCommand(words: readonly string[], flags: Flags): Promise<ExitCode> {
  if (words.length > 0)
    throw new RunError(`${code("rules")} takes no arguments; to narrow the list, pass ${code(`--rules ${words[0]}`)}`);
  const format = flags.json ? "json" : (choice("--format", flags.format, FORMATS) ?? "text");
  const policy = await knownRules(flags);
  const rules = policy.rules.map((bound) => describe(bound, policy));
  const isEmpty =
    (format === "checklist" && !rules.some(({ judgement }) => judgement)) ||
    (format === "never" && !rules.some(({ tell }) => tell?.never));
  if (isEmpty)
    throw new RunError(`none of these rules belongs in ${code(`--format ${format}`)}; add ${code("--rules slop")}`);
  print(RENDERERS[format](rules));
  return EXIT.pass;
}

/** Of rules with one slug, the token rule is the one that most runs report, and a tell the least. */
function remoteness({ id, tell }: Rule): number {
  return id.startsWith("tokens:") ? 0 : tell ? 2 : 1;
}

export async function explainCommand(words: readonly string[], flags: Flags): Promise<ExitCode> {
  const [id, extra] = words;
  if (id === undefined || extra !== undefined)
    throw new RunError(`${code("explain")} takes one rule id; ${code("design-check rules")} lists them`);
  const policy = await knownRules({ ...flags, rules: undefined });
  const rules = policy.rules.map(({ rule }) => rule);
  const bound = policy.rules.find(({ rule }) => rule.id === id);
  if (!bound) {
    const ids = rules.map((each) => each.id);
    const namesakes = rules.filter((each) => each.id.endsWith(`:${id}`)).sort((a, b) => remoteness(a) - remoteness(b));
    const offer = listOf(
      namesakes.map((each) => code(each.id)),
      "or",
    );
    const needsRegistry =
      /^(core|web):/.test(id) && !policy.stamp.path ? `; it is a registry rule, so pass ${code("--registry")}` : "";
    throw new RunError(
      `no rule has the id ${code(id)}${needsRegistry || (offer ? `; did you mean ${offer}?` : didYouMean(id, ids))}`,
    );
  }
  print(explainRule(describe(bound, policy)));
  return EXIT.pass;
}
