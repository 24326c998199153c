import type { Capture } from "../../model/capture.ts";
import { code } from "../../model/message.ts";
import { isInactive, selectorOf } from "../../model/rendered-nodes.ts";
import type { Sighting } from "../detector.ts";

const NO_CARET = /^(checkbox|radio|range|color|file|image|button|submit|reset)$/;

/** Stops of the Tab key where the screen shows no focus (WCAG 2.2 SC 2.4.7), or hides it (SC 2.4.11). */
export function* unseenFocus({ nodes, focus }: Capture): Generator<Sighting> {
  for (const { node, fault, by } of focus) {
    const { tag, attributes = {} } = nodes[node] ?? {};
    const name = code(selectorOf(nodes, node));
    if (isInactive(nodes, node)) continue;
    if (fault === "covered") {
      const cover = by === undefined ? "something" : code(selectorOf(nodes, by));
      yield {
        node: by ?? node,
        blame: [{ node: by ?? node, property: "position" }],
        // A banner that can be dismissed is allowed to cover it.
        verdict: "NEEDS_REVIEW",
        subject: "focus covered",
        violation: `${cover} wholly covers ${name} while that has focus`,
        remedy: `set ${code("scroll-padding")} on the page to clear it, or leave room for it`,
      };
    } else if (fault === "unmeasured") {
      const violation = `whether ${name} shows focus was not measured: the page has too many kinds of control with no outline`;
      yield { node, verdict: "UNJUDGEABLE", subject: "focus", violation, remedy: "tab to it and look" };
    } else {
      const hasCaret =
        tag === "textarea" ||
        "contenteditable" in attributes ||
        (tag === "input" && !NO_CARET.test(attributes.type ?? ""));
      yield {
        node,
        blame: ["outline-style", "outline-width", "outline-color"].map((property) => ({
          node,
          property,
          state: "focus",
        })),
        verdict: hasCaret ? "NEEDS_REVIEW" : "VIOLATION",
        subject: "focus",
        cause: "focus",
        violation: `nothing on the screen${hasCaret ? " but the caret" : ""} changes when ${name} takes keyboard focus`,
        remedy: `add a ${code(":focus-visible")} rule with an outline that stands out, and that nothing clips`,
      };
    }
  }
}
