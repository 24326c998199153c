import { code } from "../../model/message.ts";
import { type Analysis, attachment } from "../../semantic/analysis.ts";
import { preprocessorSpelling } from "../../semantic/bindings/preprocessor/variables.ts";
import { resolveVariable } from "../../semantic/bindings/resolution.ts";
import { setupsOf } from "../../semantic/tailwind/setups.ts";
import { themeCallFor, withStep } from "../../semantic/tailwind/spelling.ts";
import { deprecationOf, deprecations, heirOf } from "../../semantic/tokens/deprecation.ts";
import { type Read, readsIn } from "../../semantic/tokens/reads.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { isMeantIn } from "../../semantic/tokens/uses.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Edit, editValue, type Observation } from "../detector.ts";
import { formerOf } from "../former.ts";

/** On the base: the variables that are deprecated at the head. */
const COMING = attachment<ReadonlySet<string>>();

/** To deprecate a token does not make its standing uses new, so the base must know which uses to note. */
export function withComingDeprecations(base: Analysis, head: Analysis): Analysis {
  const mayHaveAny = head.files.some(
    (file) => file.text.includes("deprecated") && formerOf(base, file)?.digest() !== file.digest(),
  );
  return mayHaveAny ? COMING.attach(base, new Set(deprecations(head).keys())) : base;
}

export default defineDetector({
  name: "deprecated",
  summary: "reports reads of a token that its source marks as deprecated",
  tier: "T1",
  inputs: ["styles", "markup", "tokens"],
  *judge(file: SourceFile, analysis: Analysis): Generator<Observation> {
    const [marked, coming] = [deprecations(analysis), COMING.of(analysis)];
    if (marked.size === 0 && !coming?.size) return;
    for (const read of readsIn(analysis, file)) {
      const { variable, anchor, start, end, alias } = read;
      const site = { file, anchor, start, end, subject: variable };
      const deprecation = marked.get(variable)?.find(({ token }) => isMeantIn(analysis, token, file));
      if (!deprecation && coming?.has(variable)) yield { ...site, verdict: "DORMANT" };
      if (!deprecation || (alias && deprecationOf(analysis, alias))) continue;
      const [{ token, reason }, heir] = [deprecation, heirOf(analysis, deprecation)];
      // A successor is often defined by the token that it replaces, until that is removed.
      if (heir && alias?.variable === heir.variable) continue;
      const edit = heir && editFor(analysis, read, token, heir);
      yield {
        ...site,
        verdict: "VIOLATION",
        steady: true,
        violation: `${code(token.name)} is deprecated${reason && !heir ? `: ${code(reason, 300)}` : ""}`,
        remedy: heir ? `write ${code(edit?.text ?? heir.name)} in its place` : "use a token that is not",
        edit,
      };
    }
  },
});

/** The successor in the place's own spelling, where it is known to resolve there. */
function editFor(analysis: Analysis, read: Read, old: Token, heir: Token): Edit | undefined {
  const { file, placed, slot, start, end, variable } = read;
  const respelled = (from: string, to: string): Edit | undefined => {
    const at = file.text.slice(start, end).lastIndexOf(from);
    return at === -1 ? undefined : { start: start + at, end: start + at + from.length, text: to };
  };
  if (read.alias?.document) return respelled(`{${old.name}}`, `{${heir.name}}`);
  if (variable.startsWith("theme."))
    return heir.file === old.file && /^[\w$]+(\.[a-z_$][\w$]*)*$/i.test(heir.name)
      ? respelled(old.name, heir.name)
      : undefined;
  if (!placed || (slot && file.text.startsWith("@{", placed.declaration.valueStart + slot.start))) return undefined;
  const { utility } = placed.declaration;
  if (utility && !utility.arbitrary) {
    const [setup] = setupsOf(analysis, file);
    const name = setup && heir.step !== undefined ? withStep(setup, utility.name, heir.step) : undefined;
    return name && setup?.utilities.makesCss(name) ? respelled(utility.name, name) : undefined;
  }
  if (variable.startsWith("--"))
    return heir.variable.startsWith("--") && resolveVariable(analysis, placed, heir.variable).state === "found"
      ? respelled(variable, heir.variable)
      : undefined;
  // The old name stands where it compiles, so any interpolation around it stays.
  const text =
    slot &&
    (variable.startsWith("theme(")
      ? themeCallFor(analysis, heir, placed)
      : preprocessorSpelling(analysis, heir, placed, slot));
  return slot && text ? editValue(placed, slot, text.replace(/^#\{(.*)\}$/, "$1")) : undefined;
}
