import type { FactSink, Span } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { type Excerpt, subExcerpt } from "../css/source.ts";
import { addClasses, commitClasses, draftClasses, ownSelector } from "../elements.ts";

const CLASS_OPTION = /(?<=\sclass: ")(?:[^"#\n]|#\{[^{}\n]{0,200}\}){1,2000}(?=")|(?<=\sclass: ')[^'\n]{1,2000}(?=')/g;
const WRAPS = /<%=(?:\s*render\b|[^%]{0,2000}\sclass: )[^%]{0,2000}\bdo( \|[^|]{0,100}\|)?\s*-?%>/;

/** Reads the classes that Rails's helpers are given, as in `<%= link_to "Fares", class: "underline" %>`. */
export function readHelpers(expressions: readonly Span[], written: Excerpt, sink: FactSink): void {
  for (const { start, end } of expressions) {
    const call = written.text.startsWith("<%=", start) ? written.text.slice(start, end) : "";
    for (const { 0: classes, index } of call.matchAll(CLASS_OPTION)) {
      const { locate } = subExcerpt(written, start + index, start + index + classes.length);
      const [list, label] = [draftClasses(), /[\w.]+/.exec(call)?.[0] ?? ""];
      addClasses(list, { text: classes.replace(/#\{[^{}]*\}/g, ({ length }) => HOLE.repeat(length)), locate });
      commitClasses(list, { selector: ownSelector("", locate(0)), anchor: label, label }, locate(0), sink);
    }
  }
}

/** Whether text opens the block of a helper with a look of its own, whose element is not written out. */
export function opensHelper(text: string): boolean {
  return text.includes("<%=") && WRAPS.test(text);
}
