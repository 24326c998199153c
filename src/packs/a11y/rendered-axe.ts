import * as z from "zod";
import type { AxeFailure, Blame, Capture, RenderedNode } from "../../model/capture.ts";
import { lineage } from "../../model/geometry.ts";
import { code, oneLine } from "../../model/message.ts";
import { inTheme, selectorOf } from "../../model/rendered-nodes.ts";
import { defineDetector, type Sighting } from "../detector.ts";

interface Wording {
  readonly rules: RegExp;
  /** Follows the element's name. */
  readonly fault: string;
  readonly remedy: string;
}

/** For the rules whose own message lists all the ways to pass, and so names none. */
const WORDINGS: readonly Wording[] = [
  { rules: /^frame-title$/, fault: "has no title", remedy: `say what it holds in a ${code("title")} attribute` },
  {
    rules: /^(label|select-name|aria-(input|toggle)-field-name)$/,
    fault: "has no label",
    remedy: `tie a ${code("<label>")} to it, or give it an ${code("aria-label")}`,
  },
  {
    rules: /-name$/,
    fault: "has no name for a screen reader to say",
    remedy: `give it text, or an ${code("aria-label")} that says what it does`,
  },
  {
    rules: /^(image|input-image|area)-alt$/,
    fault: "has no text alternative",
    remedy: `say what it shows in ${code("alt")}, or write ${code('alt=""')} if it is decoration`,
  },
  { rules: /-alt$/, fault: "has no text alternative", remedy: `say what it shows in an ${code("aria-label")}` },
  {
    rules: /^link-in-text-block$/,
    fault: "is told from the text around it by colour alone",
    remedy: `give it ${code("text-decoration: underline")}`,
  },
  {
    rules: /^scrollable-region-focusable$/,
    fault: "scrolls, and the keyboard cannot reach it",
    remedy: `give it ${code('tabindex="0"')}`,
  },
  { rules: /^document-title$/, fault: "has no title", remedy: `add a ${code("<title>")}` },
  { rules: /^html-has-lang$/, fault: "does not say its language", remedy: `give it a ${code("lang")} attribute` },
];

export default defineDetector({
  name: "axe",
  summary: "reports the elements that fail some of axe-core's rules for WCAG A and AA",
  tier: "T2",
  inputs: [],
  measures: ["axe"],
  options: () => ({ rules: z.array(z.string()).default([]) }),
  *look({ nodes, axe, view }: Capture, { rules }): Generator<Sighting> {
    for (const failure of axe) {
      const { node, rule, help, detail } = failure;
      if (!rules.includes(rule) || isBehindPopup(nodes, failure)) continue;
      const [text, selector] = [nodes[node]?.text, code(selectorOf(nodes, node))];
      const wording = WORDINGS.find((each) => each.rules.test(rule));
      // Its detail quotes the page.
      const fault = wording?.fault ?? `fails: ${code(detail || help, 160)}`;
      const blame = blameOf(failure);
      yield {
        node,
        blame,
        isOfMarkup: blame.length === 0,
        verdict: "VIOLATION",
        subject: rule,
        violation: `${text ? `${code(text, 32)} in ` : ""}${selector} ${fault}${inTheme(view)} (axe-core's ${code(rule)})`,
        remedy:
          wording?.remedy ??
          `mend the markup: ${oneLine(help).replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}`,
      };
    }
  },
});

function blameOf({ rule, node }: AxeFailure): Blame[] {
  return rule === "link-in-text-block" ? ["text-decoration-line", "color"].map((property) => ({ node, property })) : [];
}

/** An open menu or dialog hides the page from screen readers, and keeps focus from it by script, which axe cannot see. */
function isBehindPopup(nodes: readonly RenderedNode[], { rule, node }: AxeFailure): boolean {
  const isOpen = ({ visible, attributes }: RenderedNode, at: number): boolean =>
    visible &&
    /^((alert)?dialog|menu|listbox)$/.test(attributes.role ?? "") &&
    !lineage(nodes, at).includes(node) &&
    lineage(nodes, at).some((each) => /absolute|fixed/.test(nodes[each]?.style.position ?? ""));
  return rule === "aria-hidden-focus" && nodes.some(isOpen);
}
