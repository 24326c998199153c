import * as z from "zod";
import { groupBy } from "../../../model/collections.ts";
import { MIXIN, OWN_CLASS } from "../../../model/facts.ts";
import { code, listOf } from "../../../model/message.ts";
import { type Analysis, query } from "../../../semantic/analysis.ts";
import { blocksOf } from "../../../semantic/declarations.ts";
import { selectedBy } from "../../../semantic/elements/boxes.ts";
import { isFocusableTag, isTabStop, soundsLikeControl } from "../../../semantic/elements/focus.ts";
import { isLocal, labelOf, type Rule, rulesOf } from "../../../semantic/elements/rule-index.ts";
import { entriesOf } from "../../../semantic/graph/entries.ts";
import { type Compound, covers, isUniversal } from "../../../syntax/values/selector.ts";
import { isProduct } from "../../../workspace/workspace.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { designRunOf } from "../design-run.ts";

/** How selectors spell a state, beyond `.is-<state>` and `[data-state=<state>]`, which do for any. */
const SPELLINGS: Readonly<Record<string, RegExp>> = {
  hover: /^hover$|hovered/,
  focus: /^focus/,
  pressed: /^active$|pressed|[.-]active$/,
  active: /^active$|pressed|[.-]active$/,
  disabled: /disabled/,
  loading: /loading|busy|pending/,
  error: /invalid|error/,
  selected: /checked|selected|aria-current/,
};
const HOW_TO_WRITE: Readonly<Record<string, string>> = {
  hover: ":hover",
  focus: ":focus-visible",
  pressed: ":active",
  active: ":active",
  disabled: ":disabled",
  loading: "[aria-busy]",
  error: ":invalid",
};
const STATE_KEY =
  /^\.(is|has)-|^\[(aria-(busy|pressed|selected|checked|invalid|current|expanded)|data-(state|loading|pressed|active))|^\.(active|disabled|loading|selected)$/;

export default defineDetector({
  name: "interaction-states",
  summary: "reports components that style some of their states and leave out others that they can have",
  tier: "T1",
  inputs: ["styles", "markup"],
  options: () => ({
    /** Where the contract lists none. */
    states: z.array(z.string()).default(["rest", "hover", "focus", "pressed", "disabled"]),
  }),
  decides: { "core:interaction-states-incomplete": {} },
  *run(analysis: Analysis, options): Generator<Observation> {
    const listed = designRunOf(analysis).contract?.list("states").map(String) ?? [];
    const required = (listed.length > 0 ? listed : options.states).filter((state) => !/^(rest|default)$/.test(state));
    const seen = new Set<string>();
    for (const resting of blocksOf(
      analysis,
      analysis.judged,
      ({ kind, element }) => kind === "style" && element === undefined,
    ).flatMap((placed) => rulesOf(analysis, placed))) {
      const {
        file,
        block,
        alternative: { subject, compounds },
      } = resting;
      const key = `${isLocal(analysis, resting) ? file.path : ""}\0${nameOf(subject)}`;
      // A selector with an ancestor overrides a component in one place, and is not one.
      if (
        compounds.length > 1 ||
        marksOf(subject).length > 0 ||
        subject.pseudoElement ||
        isUniversal(subject) ||
        block.declarations.length === 0 ||
        seen.has(key)
      )
        continue;
      seen.add(key);
      const missing = missingStates(resting, required, analysis);
      if (missing.length === 0) continue;
      const selectors = missing.map((state) => code(HOW_TO_WRITE[state] ?? `.is-${state}`));
      yield {
        file,
        anchor: block.anchor,
        start: block.start,
        end: block.start,
        subject: `states ${labelOf(resting)}`,
        cause: missing.join(),
        measure: missing.length,
        verdict: listed.length > 0 ? "VIOLATION" : "NEEDS_REVIEW",
        violation: `${code(labelOf(resting))} has no style for ${listOf(
          missing.map((state) => code(state)),
          "or",
          9,
        )}`,
        remedy: `add a rule for ${listOf(selectors, "and", 9)}; a state that should look like another is written into that rule`,
      };
    }
  },
});

function marksOf({ states, keys }: Compound): string[] {
  return [...states, ...keys.filter((key) => STATE_KEY.test(key))];
}

function withoutStates(compound: Compound): Compound {
  return { ...compound, keys: compound.keys.filter((key) => !STATE_KEY.test(key) && key !== ":enabled") };
}

function nameOf({ tag = "", keys }: Compound): string {
  return tag + keys.toSorted().join("");
}

/** The rules that style a state, by the first key of the compound that is in it. */
const stateRulesOf = query((analysis) => {
  const sheets = analysis.files.filter(
    (file) => isProduct(file) || file.role === "external" || file.role === "vendored",
  );
  const targets = blocksOf(analysis, sheets, () => true).flatMap((placed) => rulesOf(analysis, placed));
  const rules = targets.flatMap((target) => {
    const [first] = target.alternative.compounds;
    return first && marksOf(first).length > 0 ? [{ target, marks: marksOf(first), base: withoutStates(first) }] : [];
  });
  return groupBy(rules, ({ base }) => base.keys[0] ?? base.tag ?? "");
});

function missingStates(resting: Rule, required: readonly string[], analysis: Analysis): string[] {
  const {
    file,
    block,
    alternative: { subject },
  } = resting;
  const [entry] = entriesOf(analysis, file);
  const isInReach = (rule: Rule): boolean =>
    rule.file === file || (entry.load(rule.file) !== undefined && !isLocal(analysis, rule));
  const index = stateRulesOf(analysis);
  const rulesFor = (compound: Compound) =>
    ["", compound.tag, ...compound.keys]
      .flatMap((key) => (key === undefined ? [] : (index.get(key) ?? [])))
      .filter(({ target, base }) => isInReach(target) && covers(base, compound));
  const own = rulesFor(subject).filter(({ base }) => nameOf(base) === nameOf(subject));
  // A mixin may bring the other states.
  if (own.length === 0 || block.declarations.some(({ property }) => property === MIXIN)) return [];
  const elements = selectedBy(analysis, resting).map(({ node }) => node);
  const tags = subject.tag ? [subject.tag] : elements.map(({ is }) => is.tag);
  const isControl = subject.tag
    ? isFocusableTag(subject.tag)
    : elements.length > 0
      ? elements.some((element) => isTabStop(element))
      : !subject.keys.some((key) => key.startsWith(OWN_CLASS)) &&
        (subject.keys.some(soundsLikeControl) ||
          own.some(({ marks }) => marks.some((mark) => /^(focus(-visible)?|disabled)$/.test(mark))));
  if (!isControl) return [];
  // `.btn-primary` is a `.btn` too, and has the states of every other class and of the tag that it is used with.
  const stems = subject.keys.flatMap((key) => [...key.matchAll(/--?/g)].map(({ index: at }) => key.slice(0, at)));
  const marks = [
    { ...subject, keys: [...subject.keys, ...stems] },
    ...elements.map(({ is, keys }) => ({ ...subject, tag: is.tag, keys: [...keys.keys()] })),
  ]
    .flatMap(rulesFor)
    .flatMap((rule) => rule.marks);
  const isStyled = (state: string): boolean =>
    marks.some((mark) => SPELLINGS[state]?.test(mark) ?? mark.includes(state));
  return required.filter((state) => canHave(state, tags, labelOf(resting)) && !isStyled(state));
}

function canHave(state: string, tags: readonly string[], label: string): boolean {
  const isAll = (pattern: RegExp, name: RegExp): boolean =>
    tags.length > 0 ? tags.every((tag) => pattern.test(tag)) : name.test(label);
  if (isAll(/^(a|summary)$/, /link/i)) return /^(hover|focus|pressed|active|visited)$/.test(state);
  if (isAll(/^(input|textarea|select)$/, /input|field|textarea|select/i))
    return !/^(pressed|active|loading|selected|visited)$/.test(state);
  return !/^(error|invalid|selected|checked|visited|empty)$/.test(state);
}
